"""The tables that are in memory, and the bots that move at them."""
