"""An event's animation leaves the board as the event left the game."""

from midway.engine.events import seat_names
from tests.games.danger_noodle.kit import Noodle

PERFORM = """async ([events, view, next]) => {
  const { perform } = await import("/static/games/danger-noodle/perform.js");
  const scene = { view, next, redraw() {}, fly() {}, dwell() {} };
  for (const event of events) await perform(event, scene);
  return view;
}"""
TEXTS = [
    "Trade one of your animals for an animal from the discards.",
    "Trade one of your animals for an opponent's animal.",
    "Steal an opponent's animal.",
    "Take an animal from the discards.",
    "Discard one of your animals.",
]


def hands(view):
    return [(sorted(c["name"] for c in each["cards"]), each["total"]) for each in view["players"]]


def test_animals_are_carried_to_where_they_went(server, visit):
    page = visit(server.url)
    for text in TEXTS:
        game = Noodle([3], [5], discards=[-5], special=text)
        before = game.view
        game.draw("Special")
        events = [event.seen_by(None, seat_names(2)) for event in game.state.log.events]
        moves = [event for event in events if event["kind"] != "draw"]
        shown = page.evaluate(PERFORM, [moves, before, game.view])
        assert hands(shown) == hands(game.view) != hands(before), text
