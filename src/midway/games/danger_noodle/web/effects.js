// What each of Danger Noodle's events does to a view.

import { remove, there } from "/static/sdk/catalogue.js";

/** @import { Card, Event, View } from "./facts.js" */

/** @type {import("/static/sdk/types.js").Effects<Event, View, Card>} */
export const EFFECTS = {
  first: ({ seat }, view) => (view.active = seat),
  turn({ seat }, view) {
    view.active = seat;
    if (view.banked !== null) view.banked = pile(view, seat).length;
  },
  draw(event, view, cards) {
    Object.assign(view, { deck: view.deck - 1, draws: view.draws + 1, top: view.top.slice(1) });
    for (const player of view.players) player.peeked = Math.max(0, player.peeked - 1);
    if ("total" in event) {
      there(view.players[event.seat]).cards.push(cards.named(event.card));
      totals(event, view);
    } else view.resolving = cards.named(event.card);
  },
  resolved(_, view) {
    view.discards.push(there(view.resolving));
    view.resolving = null;
  },
  bitten({ seat }, view) {
    view.discards.push(...pile(view, seat).splice(0));
    totals({ seat, total: 0 }, view);
  },
  bust(event, view) {
    view.discards.push(...pile(view, event.seat).splice(view.banked ?? 0));
    totals(event, view);
  },
  shield({ seat, charges, shields, held }, view, cards) {
    Object.assign(there(view.players[seat]), {
      shield: charges,
      shields: shields.map(cards.named),
    });
    if (held) view.resolving = null;
  },
  saved({ seat, charges, spent }, view) {
    const player = there(view.players[seat]);
    player.shield = charges;
    if (spent) view.discards.push(there(player.shields.shift()));
  },
  lose(event, view, cards) {
    shift(view, cards.named(event.card), event.seat, undefined);
    totals(event, view);
  },
  take(event, view, cards) {
    shift(view, cards.named(event.card), undefined, event.seat);
    totals(event, view);
  },
  pass(event, view, cards) {
    shift(view, cards.named(event.card), event.other, event.seat);
    totals(event, view);
  },
  trade(event, view, cards) {
    shift(view, cards.named(event.offered), event.seat, event.other);
    shift(view, cards.named(event.card), event.other, event.seat);
    totals(event, view);
  },
  swap(event, view) {
    const [one, other] = [there(view.players[event.seat]), there(view.players[event.other])];
    [one.cards, other.cards] = [other.cards, one.cards];
    totals(event, view);
  },
  peek({ seat, count, cards: names = [] }, view, cards) {
    const player = there(view.players[seat]);
    player.peeked = Math.max(player.peeked, count);
    while (view.top.length < count) view.top.push(null);
    view.top.splice(0, names.length, ...names.map(cards.named));
  },
  mix: (_, view) => forgetOrder(view),
  shuffle: ({ deck }, view) => forgetOrder(Object.assign(view, { deck, discards: [] })),
  stop() {},
  win() {},
  overload() {},
  untold() {},
};

/**
 * @param {View} view
 * @param {number | undefined} seat or none, for the discards
 */
function pile(view, seat) {
  return seat === undefined ? view.discards : there(view.players[seat]).cards;
}

/**
 * @param {View} view
 * @param {Card} card
 * @param {number | undefined} from
 * @param {number | undefined} to
 */
function shift(view, card, from, to) {
  if (view.banked !== null && from === view.active) {
    const at = pile(view, from).findLastIndex(({ name }) => name === card.name);
    pile(view, from).splice(at, 1);
    if (at < view.banked) view.banked--;
  } else remove(pile(view, from), card.name);
  pile(view, to).push(card);
}

/**
 * @param {{seat: number, total: number, other?: number, other_total?: number}} event
 * @param {View} view
 */
function totals({ seat, total, other, other_total = 0 }, view) {
  there(view.players[seat]).total = total;
  if (other !== undefined) there(view.players[other]).total = other_total;
}

/** @param {View} view */
function forgetOrder(view) {
  view.top = [];
  for (const player of view.players) player.peeked = 0;
}
