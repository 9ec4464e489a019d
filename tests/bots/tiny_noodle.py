"""Two-player Danger Noodle with a tiny pack, solved by value iteration. It shares no code with the
engine: the rules are written out again here.

A position is seen by the player to move: the deck, their hand and the other's as counts by kind,
and whether they may stop. The discards are the rest.
"""

from functools import cache

NOODLE = None
KINDS = [(15, 2), (10, 3), (-5, 1), (NOODLE, 2)]  # value, copies
EMPTY = (0,) * len(KINDS)
START = tuple(copies for _, copies in KINDS), EMPTY, EMPTY, False
ROWS = [
    {"deck": "noodle", "name": "Snake", "copies": copies}
    if value is NOODLE
    else {"deck": "animal", "name": f"{value:+}", "value": value, "copies": copies}
    for value, copies in KINDS
]


def changed(counts, kind, by):
    return tuple(count + by * (at == kind) for at, count in enumerate(counts))


@cache
def outcomes(position, move):
    """Each as its probability, the next position or None for a win, and whether the turn passes."""
    deck, mine, theirs, _ = position
    if move == "stop":
        return [(1.0, (deck, theirs, mine, False), True)]
    if not any(deck):
        deck = tuple(copies - mine[at] - theirs[at] for at, (_, copies) in enumerate(KINDS))
    found = []
    for kind, (value, _) in enumerate(KINDS):
        if deck[kind]:
            odds, rest = deck[kind] / sum(deck), changed(deck, kind, -1)
            hand = EMPTY if value is NOODLE else changed(mine, kind, 1)
            if sum(count * KINDS[at][0] for at, count in enumerate(hand) if count) == 30:
                found.append((odds, None, False))
            elif value is NOODLE or value < 0:
                found.append((odds, (rest, theirs, hand, False), True))
            else:
                found.append((odds, (rest, hand, theirs, True), False))
    return found


def moves(position):
    return ["draw", "stop"] if position[3] else ["draw"]


def worth(values, position, move):
    return sum(
        odds * (1.0 if after is None else 1 - values[after] if passes else values[after])
        for odds, after, passes in outcomes(position, move)
    )


@cache
def solved():
    """Each position's chance that the player to move wins, if both play perfectly."""
    values, unseen = {}, [START]
    while unseen:
        position = unseen.pop()
        if position is not None and position not in values:
            values[position] = 0.5
            unseen += [
                after for move in moves(position) for _, after, _ in outcomes(position, move)
            ]
    change = 1
    while change > 1e-9:
        change = 0
        for position, old in values.items():
            values[position] = max(worth(values, position, move) for move in moves(position))
            change = max(change, abs(values[position] - old))
    return values


def position_of(state):
    """From public facts alone."""
    view = state.view(None)

    def counts(cards):
        return tuple(sum(card["name"] == row["name"] for card in cards) for row in ROWS)

    mine, theirs = (counts(view["players"][s]["cards"]) for s in (state.seat, 1 - state.seat))
    gone = counts(view["discards"])
    deck = tuple(
        all_ - a - b - c for all_, a, b, c in zip(START[0], mine, theirs, gone, strict=True)
    )
    return deck, mine, theirs, len(state.legal_actions()) > 1
