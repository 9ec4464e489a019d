"""What every game shares: the state contract, the agenda, chance and events."""
