"""The bots that come with Midway, and their search. This folder is compiled."""
