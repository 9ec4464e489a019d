"""The processes that think, and their jobs."""
