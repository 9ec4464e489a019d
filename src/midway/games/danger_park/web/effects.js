// What each of Danger Park's events does to a view.

import { remove, there } from "/static/sdk/catalogue.js";

/** @import { Card, Crowd, Event, Ride, View } from "./facts.js" */
/** @typedef {{row: number, col: number}} Cell */

/** @type {import("/static/sdk/types.js").Effects<Event, View, Card>} */
export const EFFECTS = {
  // Rounds and turns
  first: ({ seat }, view) => Object.assign(view, { active: seat, first_player: seat }),
  round: ({ round, first_player }, view) => Object.assign(view, { round, first_player }),
  turn: ({ seat }, view) => Object.assign(view, { active: seat }, afresh("build")),
  improving: (_, view) => (view.phase = "improve"),
  rolling({ seat }, view) {
    view.phase = "roll";
    for (const ride of view.rides) if (ride.owner === seat) ride.roll = null;
  },
  earn(event, view) {
    view.phase = "earn";
    for (const ride of view.rides) ride.ran = false;
    paid(event, view);
  },
  round_end: (_, view) => Object.assign(view, afresh("round_end")),
  win: (_, view) => (view.phase = "over"),

  // Cards
  deal({ card }, view, cards) {
    view.offer.push({ ride: cards.named(card), improvement: null });
    view.ride_deck -= 1;
  },
  offer({ improvement, under }, view, cards) {
    there(view.offer.at(-1)).improvement = cards.named(improvement);
    drawn(view, under);
  },
  take({ pair }, view) {
    const { ride, improvement } = there(view.offer.splice(pair, 1)[0]);
    view.building = ride;
    if (improvement) view.playing.push(improvement);
  },
  reveal({ card, under }, view, cards) {
    view.revealed.push(cards.named(card));
    drawn(view, under);
  },
  pick({ card, extras }, view, cards) {
    view.revealed = [];
    view.playing.push(cards.named(card));
    putUnder(view, extras);
  },
  put_back({ card }, view) {
    remove(view.playing, card);
    putUnder(view, [card]);
  },
  keep: ({ seat, card }, view, cards) =>
    card && (there(view.players[seat]).strategy = cards.named(card)),
  strategy({ seat, card, coins }, view, cards) {
    const player = there(view.players[seat]);
    Object.assign(player, { strategy: cards.named(card), cashed: true }).money += coins;
  },
  insure({ seat, card }, view, cards) {
    remove(view.insurance, card);
    there(view.players[seat]).insurance.push(cards.named(card));
  },
  claim({ seat, card, coins }, view, cards) {
    const player = there(view.players[seat]);
    remove(player.insurance, card);
    player.money += coins;
    view.insurance = cards.sorted([...view.insurance, cards.named(card)]);
  },
  gain: paid,
  pay: paid,

  // Rides
  stand({ ride: name, row, col, seat, covered }, view, cards) {
    const fresh = { row, col, open: true, owner: seat, hazards: {}, blocked: [], roll: null };
    const calm = { closing: false, brink: false, ran: false, threshold: 0 };
    const ride = { ...cards.named(name), ...fresh, ...calm, patrons: { ...NOBODY } };
    cover(view, ride, covered).rides.push(/** @type {Ride} */ (/** @type {Card} */ (ride)));
    view.building = null;
  },
  own: (event, view) => (rideAt(view, event).owner = event.seat),
  relocate({ row, col, origin_cell: from, covered }, view) {
    const ride = rideAt(view, { row: from[0], col: from[1] });
    cover(view, { row, col }, covered);
    Object.assign(ride, { row, col });
  },
  swap({ row, col, partner_cell: to }, view) {
    const [one, other] = [rideAt(view, { row, col }), rideAt(view, { row: to[0], col: to[1] })];
    Object.assign(one, { row: to[0], col: to[1] });
    Object.assign(other, { row, col });
  },
  block: (event, view) => (rideAt(view, event).blocked = event.blocked),
  unblock: (event, view) => (rideAt(view, event).blocked = event.blocked),
  hazard: (event, view) => changeHazard(rideAt(view, event), event.hazard, event.count),
  clean: (event, view) => changeHazard(rideAt(view, event), event.hazard, -event.count),
  run: (event, view) => (rideAt(view, event).ran = true),
  dice: thrown,
  show: thrown,
  roll: thrown,
  flip(event, view) {
    const bare = { owner: null, hazards: {}, blocked: [], roll: null, brink: false };
    Object.assign(rideAt(view, event), bare, { open: false, exits: event.exits });
    view.incidents = event.incidents;
    view.this_turn.closures += 1;
  },

  // Patrons
  board: (event, view) => add(rideAt(view, event).patrons, event.crowd),
  arrive: (event, view) => add(rideAt(view, event).patrons, event.crowd),
  leave: (event, view) => add(rideAt(view, event).patrons, event.crowd, -1),
  immune: (event, view) => "crowd" in event && add(rideAt(view, event).patrons, event.crowd, -1),
  queue: ({ crowd }, view) => add(view.entrance, crowd),
  sick: converted,
  cured: converted,
  group: (event, view) =>
    add(rideAt(view, event).patrons, { ...NOBODY, single: -event.singles, group: event.groups }),
  injury(event, view) {
    add(rideAt(view, event).patrons, event.crowd, -1);
    view.incidents = event.incidents;
    view.this_turn.injuries += 1;
  },
  set_out: ({ crowd, origin_cell }, view) => move(crowd, crowdAt(view, origin_cell), view.walking),
  walk: ({ crowd, goal_cell, onward }, view) =>
    onward || move(crowd, view.walking, crowdAt(view, goal_cell)),

  // What only announces others
  open() {},
  build() {},
  improve() {},
  line() {},
  ability() {},
  reroll() {},
  toss() {},
  trapped() {},
  closure() {},
  overload() {},
  untold() {},
};

const NOBODY = { single: 0, sick: 0, group: 0 };

/** @param {View["phase"]} phase */
function afresh(phase) {
  return { phase, this_turn: { closures: 0, injuries: 0 } };
}

/**
 * @param {View} view
 * @param {Cell} cell
 */
function rideAt(view, { row, col }) {
  return there(view.rides.find((ride) => ride.row === row && ride.col === col));
}

/**
 * @param {View} view
 * @param {[number, number] | null} cell or none, for the entrance
 */
function crowdAt(view, cell) {
  return cell ? rideAt(view, { row: cell[0], col: cell[1] }).patrons : view.entrance;
}

/**
 * @param {View} view
 * @param {Cell} cell
 * @param {string[]} covered
 */
function cover(view, { row, col }, covered) {
  const rides = view.rides.filter((ride) => ride.row !== row || ride.col !== col);
  return Object.assign(view, { rides, covered });
}

/**
 * @param {View} view
 * @param {number} under how many are left under the deck
 */
function drawn(view, under) {
  view.improvement_deck -= 1;
  view.under_improvements.splice(0, view.under_improvements.length - under);
}

/**
 * @param {View} view
 * @param {string[]} names
 */
function putUnder(view, names) {
  view.improvement_deck += names.length;
  view.under_improvements.push(...names);
}

/**
 * @param {{seat: number, money: number}} event
 * @param {View} view
 */
function paid({ seat, money }, view) {
  there(view.players[seat]).money = money;
}

/**
 * @param {Cell & {dice: number[], threshold: number, turned?: number[]}} event
 * @param {View} view
 */
function thrown(event, view) {
  const { dice, threshold, turned } = event;
  rideAt(view, event).roll = turned ? { dice, threshold, turned } : { dice, threshold };
}

/**
 * @param {Ride} ride
 * @param {string} hazard
 * @param {number} by
 */
function changeHazard({ hazards }, hazard, by) {
  const type = hazard.toLowerCase();
  hazards[type] = (hazards[type] ?? 0) + by;
  if (!hazards[type]) delete hazards[type];
}

/**
 * @param {Cell & {crowd: Crowd, into: Crowd}} event
 * @param {View} view
 */
function converted(event, view) {
  add(rideAt(view, event).patrons, event.crowd, -1);
  add(rideAt(view, event).patrons, event.into);
}

/**
 * @param {Crowd} patrons
 * @param {Crowd} more
 */
function add(patrons, more, sign = 1) {
  for (const kind of /** @type {const} */ (["single", "sick", "group"]))
    patrons[kind] += sign * more[kind];
}

/**
 * @param {Crowd} crowd
 * @param {Crowd} from
 * @param {Crowd} to
 */
function move(crowd, from, to) {
  add(from, crowd, -1);
  add(to, crowd);
}
