"""A player across tables and devices, known by a cookie."""
