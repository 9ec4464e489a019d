"""What every game gives to the terminal, the printer and the balance report."""
