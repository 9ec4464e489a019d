"""What every game gives to learning agents."""
