"""Online tables: their rules, their storage and the HTTP edge."""
