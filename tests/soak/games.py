"""Random games, over player counts, options and expansions: `python -m tests.soak.games GAME N`.

Each must end by the rules with every card accounted for. One in WATCHED is also resampled as it
goes, and replayed from its record.
"""

import json
import random
import sys
import traceback

import midway
from midway.games import spec_of
from midway.match.match import record_of
from midway.match.record import parse_record
from tests.conformance.facts import cards_are_conserved

BATCH = 500  # games on the same terms
WATCHED = 500


def terms(name, dice):
    spec = spec_of(name)
    players = dice.choice(spec.players)
    chosen = [option for option in spec.options if dice.random() < 0.25]
    options = {option.name: dice.choice(option.choices(players)[:40]) for option in chosen}
    return {"players": players, "options": options, "add": ["expansion"] * (dice.random() < 0.3)}


def play(game, seed):
    watched, pick = seed % WATCHED == 0, random.Random(seed).random
    state = midway.Match(game, seed).state if watched else game.start(seed)
    while state.result is None:
        if watched:
            seat = int(pick() * game.players)
            assert state.resample(seat, seed).view(seat) == state.view(seat)
            assert cards_are_conserved(state)
        legal = state.legal
        state.apply(legal[int(pick() * len(legal))])
    assert state.result.winners and not state.called_off and cards_are_conserved(state)
    if watched:
        saved = json.dumps(record_of(state).as_json()).encode()
        assert parse_record(saved, "It").replay().view(0) == state.view(0)


def soak(name, games, first=0):
    played = faults = 0
    while played < games:
        wanted = terms(name, random.Random(first + played))
        try:
            game = midway.load(name, **wanted)
        except midway.PackError:  # too few cards for those options
            game = midway.load(name, **(wanted := wanted | {"options": {}}))
        for seed in range(first + played, first + min(games, played + BATCH)):
            try:
                play(game, seed)
            except Exception:
                faults += 1
                print(f"Seed {seed} of {wanted}: {traceback.format_exc()}", flush=True)
            played += 1
    print(f"{played:,} games of {name}, {faults} faults")
    return faults


if __name__ == "__main__":
    sys.exit(soak(sys.argv[1], *map(int, sys.argv[2:])) > 0)
