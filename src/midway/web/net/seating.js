// Getting a seat, and finding out which ones this browser has.

import { call, insist, passing, Refusal } from "./api.js";
import { tokens, whoAmI } from "./player.js";
import { addSeat, keep, keysFor, linkedToken, newSecret } from "./storage.js";

/** @import { SeatTaken, Standing } from "../protocol.js" */

/**
 * However many replies are lost, and from however many tabs, this takes one seat.
 * @param {string} id
 * @param {string} name
 */
export async function sitDown(id, name) {
  const sitting = keysFor(id).sitting ?? { name, id: newSecret() };
  keep(id, { sitting });
  try {
    /** @type {SeatTaken} */
    const { token } = await insist(`/tables/${id}/seats`, sitting);
    addSeat(id, token);
  } finally {
    keep(id, { sitting: undefined });
  }
}

/**
 * Null if the server cannot say just now.
 * @param {string} id
 */
export async function standingAt(id) {
  const linked = linkedToken(id);
  /** @returns {Promise<Standing>} */
  const arrive = () => call(`/tables/${id}/arrival`, { tokens: tokens(id), linked });
  try {
    let standing = await arrive();
    const introduced = whoAmI();
    if (standing.seats.length) introduced.catch(() => {});
    else if ((await introduced).id) standing = await arrive(); // by an earlier game of its series
    if (linked && standing.seats.includes(linked)) addSeat(id, linked);
    return standing;
  } catch (error) {
    if (error instanceof Refusal && passing(error.status)) return null;
    throw error;
  }
}

/**
 * The last table of the series that this one is part of.
 * @param {string} id
 * @returns {Promise<[string, import("../protocol.js").Snapshot]>}
 */
export async function newestTable(id) {
  const table = await call(`/tables/${id}`);
  return table.next ? newestTable(table.next) : [id, table];
}
