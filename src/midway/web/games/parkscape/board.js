import { capital, el, plural } from "../../shared/dom.js";
import {
  cardFace,
  chip,
  chips,
  pile,
  playerPanel,
  scores,
  section,
  stat,
} from "../../shared/pieces.js";

/** @import { Card, Table } from "../../shared/pieces.js" */

/** @typedef {Card & {value: number, amenities?: string[], capacity?: number}} Action */
/** @typedef {Card & {capacity: number, amenities: string[]}} ParkCard */
/** @typedef {ParkCard & {slot: number, blocked: boolean, visitors: Action[], upgrades: Action[]}} Park */
/** @typedef {{hand_size: number, hand: Action[] | null, known: Action[], score: number, parks: Park[]}} Player */
/**
 * @typedef {object} View
 * @property {number} deck
 * @property {boolean} final_round
 * @property {number} actions_left
 * @property {number} boost_cost
 * @property {number} park_limit
 * @property {Action | null} event
 * @property {Action[]} buried_events
 * @property {(ParkCard & {price: number})[]} market
 * @property {Action[]} discards
 * @property {Action | null} playing
 * @property {Player[]} players
 */

export const RULES = [
  "A turn is two actions: buy a park, or play a card. Then you draw three cards.",
  "Cards are also money. Discard them to pay for a park, with no change given.",
  "A Visitor needs one of your parks with a free place and every amenity that it lists.",
  "A Boost buys one more action. A Blocked park takes no Visitors until it is cured.",
  "When the deck runs out everyone has one more turn. The most Visitors wins.",
];

/**
 * @param {View} view
 * @param {Table} table
 */
export function board(view, table) {
  /** @type {(element: HTMLElement, card: Card) => HTMLElement} */
  const lit = (element, card) => table.light(element, (target) => target["card"] === card.name);
  const hand = view.players.find((player) => player.hand)?.hand;
  const market = view.market.map((park) =>
    lit(
      cardFace(
        park,
        `$${park.price}`,
        chips(chip("room", `Holds ${park.capacity}`), amenities(park)),
      ),
      park,
    ),
  );
  // Events that are on offer were drawn together, so they are shown together.
  const offered = view.buried_events.filter((event) =>
    table.targets.some((t) => t["card"] === event.name),
  );
  const events = [...offered, ...(view.event ? [view.event] : [])];
  return [
    el(
      "div",
      "stats",
      view.final_round ? chip("warning", "Final round") : stat("Deck", view.deck),
      stat("Actions left", view.actions_left),
      stat("Boost", `$${view.boost_cost}`),
      scores(table, (seat) => view.players[seat]?.score),
    ),
    events.length > 0 &&
      el(
        "div",
        "events",
        events.map((event) => lit(action(event), event)),
      ),
    view.playing && section("Being played", el("div", "cards", action(view.playing))),
    hand &&
      section(
        "Your hand",
        el(
          "div",
          "cards",
          hand.map((card) => lit(action(card), card)),
        ),
      ),
    section("Market", el("div", "cards", market)),
    section(
      "Parks",
      el(
        "div",
        "players",
        view.players.map((player, seat) => area(player, seat, view, table)),
      ),
    ),
    pile("Discards", view.discards.map(action).reverse()),
  ];
}

/**
 * @param {View} view
 * @param {number} seat
 */
export function score(view, seat) {
  return plural(view.players[seat]?.score ?? 0, "Visitor");
}

/** @param {{amenities?: string[]}} card */
function amenities(card) {
  return (card.amenities ?? []).map((name) => chip("amenity", name));
}

/** @param {Action} card */
function action(card) {
  const needs = amenities(card);
  const verb =
    { visitor: needs.length ? "needs" : "goes anywhere", upgrade: "adds" }[card.deck] ?? "";
  const kind = el("span", "quiet", `${capital(card.deck)} ${verb}`);
  const room = Boolean(card.capacity) && chip("room", plural(card.capacity ?? 0, "place"));
  return cardFace(card, card.deck !== "event" && `$${card.value}`, chips(kind, needs, room));
}

/**
 * @param {Player} player
 * @param {number} seat
 * @param {View} view
 * @param {Table} table
 */
function area(player, seat, view, table) {
  const parks = player.parks.map((park) =>
    table.light(owned(park), (target) => target["slot"] === park.slot),
  );
  return playerPanel(
    table,
    seat,
    score(view, seat),
    el(
      "p",
      "quiet",
      `${plural(player.hand_size, "card")} in hand, ${parks.length} of ${view.park_limit} parks`,
    ),
    el("div", "cards", parks),
    player.known.length > 0 && pile(`Seen in ${table.name(seat)}'s hand`, player.known.map(action)),
  );
}

/** @param {Park} park */
function owned(park) {
  const places = Array.from({ length: Math.max(park.capacity, park.visitors.length) }, (_, place) =>
    el("li", park.visitors[place] ? "" : "free", park.visitors[place]?.name ?? "Free place"),
  );
  const element = cardFace(
    { ...park, flavor: "" },
    `${park.visitors.length}/${park.capacity}`,
    chips(park.blocked && chip("warning", "Blocked"), amenities(park)),
    el("ul", "places", places),
    park.upgrades.length > 0 &&
      el("p", "quiet", `With ${park.upgrades.map((card) => card.name).join(", ")}`),
  );
  element.classList.toggle("blocked", park.blocked);
  return element;
}
