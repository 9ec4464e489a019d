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
