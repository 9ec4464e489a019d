"""From rows to cards, checked."""
