"""Games that between them use every phrase, as one seat sees them: for checks of the boards."""

import json
import lzma
from pathlib import Path

import midway
from midway.engine.events import Log, seat_names
from midway.engine.generator import seeded
from midway.games import spec_of
from midway.match.record import stored_pack
from tests.mechanics import with_mechanics

FORMATS = Path(__file__).parent / "formats"


def varied_games(name):
    """The released packs and options under the latest rules, and the later options and cards."""
    spec = spec_of(name)
    for pinned in json.loads(lzma.decompress((FORMATS / f"1/{name}-games.json.xz").read_bytes())):
        saved = pinned["saved"]
        yield spec.load(saved["players"], stored_pack(name, 1, saved["pack"]), saved["options"])
    for option in spec.options:
        if option.since > 1:
            yield spec.load(3, options={option.name: option.choices(3)[:9][-1]})
    for players in (2, 3, 4, 3):
        yield with_mechanics(name, players)


def tour(name, longest=120, games=None):
    """For each game its cards, the view at each decision, and the events that led to each."""
    for seed, game in enumerate(games or varied_games(name)):
        seat, names = [None, *range(game.players)][seed % 3], seat_names(game.players)
        state, bot = game.begin(seeded(seed), False, Log()), midway.bot("random", seed)
        views, steps = [], []
        while True:
            views.append(state.view(seat))
            steps.append([event.seen_by(seat, names) for event in state.log.changes])
            state.log = Log()
            if state.result or (len(steps) > longest and seed % 12 and not state.affairs):
                break
            state.apply(bot.choose(state))
        cards = [card.face() for card in state.cards]
        yield {"cards": cards, "views": views, "steps": steps}
