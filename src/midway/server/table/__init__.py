"""One table: its journal, its state, who may do what, and who sees what. No asyncio, no SQL."""
