// All that the shell asks of Danger Noodle. sdk/types.js describes each name.

import { distance } from "./hands.js";

/** @import { View } from "./facts.js" */

export { EFFECTS } from "./effects.js";
export { board } from "./board.js";
export { plate } from "./hands.js";
export { face } from "./cards.js";
export { SHOWS, SUSPENSE } from "./perform.js";
export { FIRST_GAME, LESSONS } from "./guide.js";

export const ODDS = "Exact, from the cards that are left in the deck. A peek does not change them.";
export const NOTABLE = ["stop", "bitten", "bust", "swap", "pass", "lose"];
export const GRAVE = ["win", "bust"];

/**
 * @param {View} view
 * @param {number} seat
 * @returns {[string, string]}
 */
export function standing(view, seat) {
  const total = view.players[seat]?.total ?? 0;
  return [`${total}`, distance(view, total)];
}
