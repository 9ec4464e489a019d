// All that the shell asks of Parkscape. sdk/types.js describes each name.

import { plural } from "/static/sdk/dom.js";

/** @import { View } from "./facts.js" */

export { EFFECTS } from "./effects.js";
export { board } from "./board.js";
export { face } from "./cards.js";
export { plate } from "./parks.js";
export { SHOWS } from "./perform.js";
export { FIRST_GAME, LESSONS } from "./guide.js";

export const DECK = "the Action deck";
export const NOTABLE = ["buy", "visit", "play", "event"];
export const GRAVE = ["win", "evict", "block", "visit", "move"];

/** @param {import("/static/sdk/types.js").Facts} event */
export function glimpsed({ kind, cards = [] }) {
  return kind === "spy" ? cards : [];
}

/**
 * @param {View} view
 * @param {number} seat
 * @returns {[string, string]}
 */
export function standing(view, seat) {
  const { score = 0, parks = [] } = view.players[seat] ?? {};
  return [plural(score, "Visitor"), plural(parks.length, "park")];
}

/** @param {View} view */
export function halfMade({ paying, playing }) {
  return paying !== null || playing !== null;
}

/** @param {import("/static/sdk/types.js").Table} table */
export function remark({ verbs, snapshot: { view } }) {
  const stuck = verbs.includes("end") && !verbs.includes("buy") && !verbs.includes("play");
  return stuck && view?.["actions_left"]
    ? "Nothing can be bought or played: tap a card for why."
    : "";
}
