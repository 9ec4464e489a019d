import { insist } from "./api.js";

/** @type {Promise<import("../protocol.js").Menu> | undefined} */
let asked;

/** The games and the bots, fetched once. */
export function menu() {
  return (asked ??= insist("/games"));
}
