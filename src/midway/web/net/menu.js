import { insist } from "./api.js";

/** @import { Menu } from "../protocol.js" */

/** @type {Promise<Menu> | undefined} */
let asked;

/**
 * The games and the bots, fetched once.
 * @returns {Promise<Menu>}
 */
export function menu() {
  return (asked ??= insist("/games"));
}

/** @param {string} name */
export async function gameOffer(name) {
  const offer = (await menu()).games.find((each) => each.name === name);
  if (!offer) throw new Error("There is no such game.");
  return offer;
}
