"""The rules of Parkscape, as a state and its steps."""
