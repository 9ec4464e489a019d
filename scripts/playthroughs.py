"""Record a short game of each kind, so that a change to a rule or a card is a readable diff."""

from pathlib import Path

import midway
from midway.engine.events import seat_names
from midway.games import REGISTRY, spec_of
from midway.match.match import log_of

FOLDER = Path(__file__).parent.parent / "tests" / "playthroughs"
SHORTER: dict[str, dict[str, object]] = {
    "danger-park": {"incident_limit": 5},
    "parkscape": {"printed_turns": True},
}


def playthrough(name: str) -> str:
    match = midway.Match(midway.load(name, 3, options=SHORTER.get(name)), seed=1)
    state, log, names = match.state, log_of(match.state), seat_names(3)
    bot = midway.bot("random", seed=1)
    lines = []
    while True:
        lines += [f"    {event.private.text(names)}" for event in log.events]
        log.events.clear()
        if state.seat is None:
            return "\n".join([*lines, "", spec_of(name).terminal(state.view(None), names, 100), ""])
        action = bot.choose(state)
        among = len(state.legal_actions())
        lines.append(f"{names[state.seat]}: {state.notation(action)} (of {among})")
        match.apply(action)


if __name__ == "__main__":
    for game in REGISTRY:
        (FOLDER / f"{game}.txt").write_text(playthrough(game), encoding="utf-8")
