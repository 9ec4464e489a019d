import { capital, el } from "../../shared/dom.js";
import { cardFace, chip, pile, playerPanel, scores, section, stat } from "../../shared/pieces.js";
import { crowd, park, rideCard } from "./park.js";

/** @import { Card, Table } from "../../shared/pieces.js" */
/** @import { Crowd, Ride, RideCard } from "./park.js" */

/** @typedef {Card & {value: number, hazard?: string}} Policy */
/**
 * @typedef {object} Player
 * @property {number} money
 * @property {Policy[]} insurance
 * @property {Policy | null} strategy
 * @property {boolean} cashed
 * @property {Policy[] | null} dealt
 */
/**
 * @typedef {object} View
 * @property {number} round
 * @property {number} first_player
 * @property {string} phase
 * @property {boolean} last_round
 * @property {number} incidents
 * @property {number} incident_limit
 * @property {number} ride_deck
 * @property {Crowd} entrance
 * @property {{ride: RideCard, improvement: Card | null}[]} offer
 * @property {RideCard | null} building
 * @property {Card[]} playing
 * @property {Card[]} revealed
 * @property {Policy[]} insurance
 * @property {Ride[]} rides
 * @property {Player[]} players
 */

/** @type {Record<string, string>} */
const COLOURS = {
  yellow: "Mechanical or Electricity",
  green: "Trash or Pests",
  red: "Oil or Gas",
  blue: "Flood or Vomit",
};

export const RULES = [
  "On your turn build a ride, play its improvement, roll for each of your rides, and get paid.",
  "A ride rolls a die for each patron, and each die must beat its number of hazards.",
  "If any die fails, the ride gains a hazard, and one patron leaves by an arrow for each failure.",
  "Singles and sick patrons pay $1. Five singles become a group. The sick add Vomit every round.",
  "Four hazards of one type, or four different types, close a ride. Its owner takes insurance.",
  "Yellow is Mechanical and Electricity, green Trash and Pests, red Oil and Gas, blue Flood and Vomit.",
  "Closures and injuries are incidents. At the limit the round is finished, and the richest wins.",
];

/**
 * @param {View} view
 * @param {Table} table
 */
export function board(view, table) {
  /** @type {(element: HTMLElement, card: Card) => HTMLElement} */
  const lit = (element, card) =>
    table.light(element, (target) => target["card"] === card.name && !("pair" in target));
  /** @param {Policy} card */
  const litPolicy = (card) => lit(policy(card), card);

  const undecided = view.players.find((player) => player.dealt && !player.strategy)?.dealt ?? [];
  const inHand = [
    ...(view.building ? [rideCard(view.building)] : []),
    ...view.playing.map(improvement),
    ...view.revealed.map((card) => lit(improvement(card), card)),
  ];
  const pairs = view.offer.map((pair, nth) => {
    const element = el(
      "div",
      "pair",
      rideCard(pair.ride),
      pair.improvement && improvement(pair.improvement),
    );
    return table.light(element, (target) => target["pair"] === nth);
  });
  const offer =
    pairs.length > 0 &&
    section(`On offer (${view.ride_deck} more to come)`, el("div", "offer", pairs));
  const taking = table.targets.some((target) => "pair" in target);
  const kinds = [...new Map(view.insurance.map((card) => [card.name, card])).values()];
  const insuring = kinds.some((card) =>
    table.targets.some((target) => target["card"] === card.name),
  );
  const waiting = crowd(view.entrance);

  return [
    el(
      "div",
      "stats",
      view.round > 0 && stat("Round", view.round),
      stat("Phase", capital(view.phase.replace("_", " "))),
      stat("Incidents", `${view.incidents} of ${view.incident_limit}`),
      scores(table, (seat) => score(view, seat)),
      view.last_round && view.phase !== "over" && chip("warning", "Last round"),
    ),
    undecided.length > 0 &&
      section("Your secret strategies", el("div", "offer", undecided.map(litPolicy))),
    insuring && section("Insurance", el("div", "cards", kinds.map(litPolicy))),
    inHand.length > 0 && section("Being played", el("div", "offer", inHand)),
    taking && offer,
    el(
      "section",
      "grounds",
      el(
        "div",
        "sign",
        el("b", "", "Danger Park"),
        el("span", "chips", "Entrance:", waiting.length ? waiting : " empty"),
      ),
      park(view.rides, table),
    ),
    el(
      "div",
      "players",
      view.players.map((player, seat) => investor(player, seat, view, table)),
    ),
    !taking && offer,
    pile("Insurance on offer", view.insurance.map(policy)),
  ];
}

/**
 * @param {View} view
 * @param {number} seat
 */
export function score(view, seat) {
  return `$${view.players[seat]?.money}`;
}

/** @param {Card} card */
function improvement(card) {
  return cardFace(card, null);
}

/** @param {Policy} card */
function policy(card) {
  const covers =
    card.hazard && el("p", "", `Pays for a closure from ${COLOURS[card.hazard] ?? card.hazard}.`);
  const element = cardFace(card, `$${card.value}`, covers);
  if (card.hazard) element.classList.add(card.hazard.toLowerCase());
  return element;
}

/**
 * @param {Player} player
 * @param {number} seat
 * @param {View} view
 * @param {Table} table
 */
function investor(player, seat, view, table) {
  const policies = player.insurance.map(({ hazard = "", value }) =>
    chip(hazard.toLowerCase(), `Insured $${value}: ${COLOURS[hazard] ?? hazard}`),
  );
  const strategy = player.strategy && policy({ ...player.strategy, flavor: "" });
  const status = player.cashed ? "Strategy cashed in" : "Secret strategy";
  return playerPanel(
    table,
    seat,
    score(view, seat),
    el("div", "chips", seat === view.first_player && chip("", "First player"), policies),
    el("p", "quiet", status),
    strategy,
  );
}
