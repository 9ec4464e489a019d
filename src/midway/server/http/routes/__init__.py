"""The HTTP and WebSocket routes. docs/http.md describes them."""
