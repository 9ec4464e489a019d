// Opening a table, for the form and for the buttons that start a game at once.

import { call } from "./api.js";
import { keep } from "./storage.js";
import { sitDown } from "./seating.js";

/** @import { TableMade } from "../protocol.js" */

export const HERE = "here"; // a seat for someone at this device

/**
 * Makes a table, seats whoever is here, deals if nobody else is awaited, and goes there.
 * @param {object} terms
 * @param {string[]} chosen for each seat
 * @param {string[]} names by seat
 */
export async function openTable(terms, chosen, names) {
  const seats = chosen.map((seat) => (seat === HERE ? "human" : seat));
  /** @type {TableMade} */
  const { id, host_token: host } = await call("/tables", { ...terms, seats });
  keep(id, { host });
  const here = [...chosen.keys()].filter((seat) => chosen[seat] === HERE);
  for (const seat of here) await sitDown(id, names[seat] || `Player ${seat + 1}`);
  if (!chosen.includes("human"))
    await call(`/tables/${id}/start`, {}, host).catch(() => {}); // the lobby can deal too
  else if (chosen.indexOf("human") < chosen.lastIndexOf(HERE)) {
    // They were given the first seats that were free, and belong further on.
    const given = [...chosen.keys()].filter((seat) => [HERE, "human"].includes(`${chosen[seat]}`));
    const seats = chosen.map((seat) => (seat === HERE ? given.shift() : seat));
    await call(`/tables/${id}/arrange`, { version: 1 + here.length, seats }, host);
  }
  location.assign(`/tables/${id}`);
}
