"""The balance report: how a pack plays, and what each card does to its owner's chances."""
