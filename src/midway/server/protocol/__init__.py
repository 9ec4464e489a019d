"""What travels between the server and its clients. The browser's types are generated from it."""
