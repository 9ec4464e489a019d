"""The rules of Danger Park, as a state and its steps."""
