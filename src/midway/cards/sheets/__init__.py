"""From files to rows of clean text, and back."""
