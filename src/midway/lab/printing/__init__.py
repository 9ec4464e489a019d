"""A pack as files: a PDF to cut out, PNGs for a print shop, or Tabletop Simulator's decks."""
