// All that the shell asks of Danger Park. sdk/types.js describes each name.

import { plural } from "/static/sdk/dom.js";

/** @import { Facts } from "/static/sdk/types.js" */
/** @import { View } from "./facts.js" */

export { EFFECTS } from "./effects.js";
export { board, plate } from "./board.js";
export { face } from "./cards.js";
export { SHOWS, SUSPENSE } from "./perform.js";
export { arrange } from "./viewport.js";
export { FIRST_GAME, LESSONS } from "./guide.js";

export const ODDS =
  "Each ride's chance that at least one die fails, if it were rolled for as it stands.";
export const DECK = "the improvement deck";
export const NOTABLE = ["build", "improve", "closure", "injury", "strategy"];
export const GRAVE = ["win", "closure", "injury", "claim", "gain", "pay", "earn"];

/**
 * @param {View} view
 * @param {number} seat
 * @returns {[string, string]}
 */
export function standing(view, seat) {
  const rides = view.rides.filter((ride) => ride.owner === seat);
  const patrons = rides.flatMap((ride) => Object.values(ride.patrons)).reduce((a, b) => a + b, 0);
  const detail = `${plural(rides.length, "ride")}, ${plural(patrons, "patron")}`;
  return [`$${view.players[seat]?.money}`, detail];
}

/**
 * @param {Facts} event
 * @param {View} view
 * @param {number} seat
 */
export function concerns({ ride: name, goal, origin }, view, seat) {
  return view.rides.some((ride) => ride.owner === seat && [name, goal, origin].includes(ride.name));
}
