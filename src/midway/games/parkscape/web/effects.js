// What each of Parkscape's events does to a view.

import { remove, there } from "/static/sdk/catalogue.js";

/** @import { Card, Event, Park, View } from "./facts.js" */
/** @typedef {import("/static/sdk/catalogue.js").Catalogue<Card>} Cards */

/** @type {import("/static/sdk/types.js").Effects<Event, View, Card>} */
export const EFFECTS = {
  first: ({ seat }, view) => (view.active = seat),
  turn: ({ seat, actions_left }, view) => Object.assign(view, { active: seat, actions_left }),
  act: ({ actions_left }, view) => (view.actions_left = actions_left),
  actions: ({ actions_left }, view) => (view.actions_left = actions_left),
  charge: ({ purchase, cost }, view) => (view.paying = { for: purchase, cost, paid: 0 }),
  pay({ seat, card, coins }, view, cards) {
    view.discards.push(fromHand(view, seat, card, cards));
    there(view.paying).paid += coins;
  },
  boost: ({ actions_left }, view) => Object.assign(view, { actions_left, paying: null }),
  buy({ seat, park: name, slot, capacity, amenities }, view, cards) {
    const fresh = { slot, capacity, amenities, blocked: false, visitors: [], upgrades: [] };
    there(view.players[seat]).parks.push({ cost: 0, ...cards.named(name), ...fresh });
    remove(view.market, name);
    view.paying = null;
  },
  market({ card, price, under }, view, cards) {
    view.market.push({ ...cards.named(card), price });
    view.park_deck -= 1;
    view.under_parks.splice(0, view.under_parks.length - under);
  },
  refresh(_, view) {
    view.park_deck += view.market.length;
    view.under_parks.push(...view.market.splice(0).map((park) => park.name));
  },
  lay: ({ seat, card }, view, cards) => (view.playing = fromHand(view, seat, card, cards)),
  spent: (_, view) => view.discards.push(played(view)),
  visit({ slot, other }, view) {
    parkAt(view, slot).visitors.push(played(view));
    there(view.players[other]).score += 1;
  },
  upgrade({ slot, capacity, amenities }, view) {
    Object.assign(parkAt(view, slot), { capacity, amenities }).upgrades.push(played(view));
  },
  evict({ card: name, slot, other, capacity, amenities }, view, cards) {
    const park = Object.assign(parkAt(view, slot), { capacity, amenities });
    const card = cards.named(name);
    remove(card.deck === "visitor" ? park.visitors : park.upgrades, name);
    if (card.deck === "visitor") there(view.players[other]).score -= 1;
    view.discards.push(card);
  },
  move({ card, seat, origin_slot, other, slot }, view, cards) {
    remove(parkAt(view, origin_slot).visitors, card);
    parkAt(view, slot).visitors.push(cards.named(card));
    there(view.players[seat]).score -= 1;
    there(view.players[other]).score += 1;
  },
  block: ({ slot }, view) => (parkAt(view, slot).blocked = true),
  unblock: ({ slot }, view) => (parkAt(view, slot).blocked = false),
  draw({ seat, drawn, cards: names = [] }, view, cards) {
    view.deck -= drawn;
    toHand(view, seat, drawn, names, cards);
  },
  events({ pile, deck, boost_cost, prices, capacities }, view, cards) {
    const buried_events = pile.map(cards.named);
    Object.assign(view, { event: buried_events.pop(), buried_events, deck, boost_cost });
    for (const [at, price] of prices.entries()) there(view.market[at]).price = price;
    for (const park of view.players.flatMap((player) => player.parks)) {
      park.capacity = there(capacities[park.slot]);
    }
  },
  discard: ({ seat, card }, view, cards) => view.discards.push(fromHand(view, seat, card, cards)),
  steal({ seat, other, card }, view, cards) {
    fromHand(view, other, card ?? "", cards);
    toHand(view, seat, 1, card ? [card] : [], cards);
  },
  recover({ seat, card }, view, cards) {
    remove(view.discards, card);
    toHand(view, seat, 1, [card], cards);
  },
  countdown: ({ final_turns }, view) => Object.assign(view, { final_round: true, final_turns }),
  play() {},
  text() {},
  event() {},
  active() {},
  spy() {},
  empty() {},
  final_round: ({ boxed }, view) => Object.assign(view, { deck: 0, boxed: boxed ?? view.boxed }),
  win() {},
  overload() {},
  untold() {},
};

/**
 * @param {View} view
 * @param {number} slot
 * @returns {Park}
 */
function parkAt(view, slot) {
  return there(view.players.flatMap((player) => player.parks).find((park) => park.slot === slot));
}

/** @param {View} view */
function played(view) {
  const card = there(view.playing);
  view.playing = null;
  return card;
}

/**
 * @param {View} view
 * @param {number} seat
 * @param {string} name
 * @param {Cards} cards
 */
function fromHand(view, seat, name, cards) {
  const player = there(view.players[seat]);
  player.hand_size -= 1;
  remove(player.hand ?? [], name);
  return cards.named(name);
}

/**
 * @param {View} view
 * @param {number} seat
 * @param {number} count
 * @param {string[]} names if the viewer may know them
 * @param {Cards} cards
 */
function toHand(view, seat, count, names, cards) {
  const player = there(view.players[seat]);
  player.hand_size += count;
  player.hand &&= cards.sorted([...player.hand, ...names.map(cards.named)]);
}
