"""Played on a view, a move's events give the next view, and every one of them can be shown."""

import json
from importlib import import_module

from midway.games import REGISTRY
from tests.kit import every_game
from tests.tours import tour

FIRST_MISMATCH = """async ([name, text, derived]) => {
  const { EFFECTS } = await import(`/static/games/${name}/effects.js`);
  const { Catalogue } = await import("/static/sdk/catalogue.js");
  const { cards, views, steps } = JSON.parse(text);
  const plain = (view) => JSON.stringify(view, (key, part) => {
    if (derived.includes(key)) return undefined;
    return part?.constructor === Object ? Object.fromEntries(Object.entries(part).sort()) : part;
  });
  for (let at = 1; at < views.length; at++) {
    if (steps[at].some(({ kind }) => kind === "recount")) continue; // the boards leap over these
    const view = views[at - 1];
    for (const event of steps[at]) EFFECTS[event.kind]?.(event, view, new Catalogue(cards));
    if (plain(view) !== plain(views[at])) return [steps[at], plain(view), plain(views[at])];
  }
}"""

SHOW_ALL = """async ([name, text]) => {
  const { loadGame } = await import("/static/ui/games.js");
  const { Stage } = await import("/static/ui/stage/stage.js");
  const { Catalogue } = await import("/static/sdk/catalogue.js");
  const { cards, views, steps } = JSON.parse(text);
  window.game ??= await loadGame(name);
  window.shown ??= new Set();
  const stage = new Stage(game, new Catalogue(cards), "", "", () => {});
  stage.mount(document.getElementById("page"));
  const seats = views[0].players.map(() => ({ name: "Ada", player: "human" }));
  const frame = (revision) => {
    const changes = steps[revision].map((event, number) => ({ ...event, number, revision }));
    const snapshot = { view: views[revision], seats, seat: null, revision };
    return { snapshot, changes, events: changes.filter((event) => event.text) };
  };
  for (let at = 1; at < views.length; at++) {
    if (steps[at].every(({ kind }) => shown.has(kind))) continue;
    stage.draw(frame(at - 1));
    await stage.perform(frame(at), 1e6, () => {});
    for (const { kind } of steps[at]) shown.add(kind);
  }
  return shown.size;
}"""


@every_game
def test_the_events_lead_from_each_view_to_the_next_and_each_kind_plays(server, visit, name):
    page, derived = visit(server.url), import_module(f"{REGISTRY[name]}.facts").DERIVED
    for game in map(json.dumps, tour(name, 30)):
        if mismatch := page.evaluate(FIRST_MISMATCH, [name, game, derived]):
            events, played, expected = mismatch
            assert json.loads(played) == json.loads(expected), events
        kinds_shown = page.evaluate(SHOW_ALL, [name, game])
    assert kinds_shown > 12
