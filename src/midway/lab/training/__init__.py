"""Teaching `master` a pack by self-play. docs/bots.md gives the method."""
