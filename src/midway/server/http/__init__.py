"""The edge: routes, the socket, the page, and what holds for every request."""
