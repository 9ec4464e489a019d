// Trying a card: a sandbox against a bot, with the card about to be played.

import { call } from "../net/api.js";
import { addSeat, myName } from "../net/storage.js";

/** @import { SandboxMade } from "../protocol.js" */
/** @import { Bench } from "./editor.js" */

/**
 * @param {Bench} bench
 * @param {Record<string, string>[]} pack
 * @param {Record<string, string>} row
 */
export async function tryCard({ name: game, draft }, pack, row) {
  /** @type {SandboxMade} */
  const { id, token } = await call("/drafts/try", {
    game,
    card: row["name"],
    pack,
    pictures: draft.sheet.pictures,
    name: myName() || undefined,
    back: location.pathname + location.search,
  });
  addSeat(id, token);
  location.assign(`/tables/${id}`);
}
