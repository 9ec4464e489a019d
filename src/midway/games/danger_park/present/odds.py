"""What helps a person to play: the odds of each ride failing."""

from fractions import Fraction
from math import comb

from midway.engine.events import Message
from midway.games.danger_park.rules.ride import REROLLS, RETHROWN, Ride
from midway.games.danger_park.rules.roll import dice_for, threshold, turned_faces
from midway.games.danger_park.rules.state import ParkState, about


def odds(state: ParkState) -> list[Message]:
    template = "Rolled as it stands, {ride} fails with a chance of {chance:.1%}."
    return [
        Message(template, chance=float(failure(state, ride)), **about(ride))
        for ride in state.open_rides()
    ]


def failure(state: ParkState, ride: Ride) -> Fraction:
    """With re-rolls spent on failed dice, it fails when more throws fail than it has re-rolls."""
    dice, rerolls = dice_for(state, ride), max(0, state.bent_by(ride, REROLLS))
    sides, throws = state.catalogue.die_sides, dice + rerolls
    turned, again = turned_faces(state, ride), state.bent_at(ride, RETHROWN, 0)
    faces = range(1, sides + 1)
    failing = [face for face in faces if (face <= threshold(state, ride)) != turned >> face & 1]
    bad = Fraction(len(failing), sides)
    if again:
        kept = sum(not again >> face & 1 for face in failing)
        bad = (kept + bad * sum(again >> face & 1 for face in faces)) / sides
    ways = range(rerolls + 1, throws + 1)
    return Fraction(sum(comb(throws, n) * bad**n * (1 - bad) ** (throws - n) for n in ways))
