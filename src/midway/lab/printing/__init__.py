"""Print and play: a pack and its game's pieces as a PDF."""
