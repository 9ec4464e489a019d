"""The rules of Danger Noodle, as a state and its steps."""
