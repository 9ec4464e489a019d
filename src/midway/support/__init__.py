"""What any layer may use. It needs only the standard library, and is never compiled."""
