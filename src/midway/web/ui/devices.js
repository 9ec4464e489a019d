// Taking a player, or one seat, to another device.

import { el, fill } from "../sdk/dom.js";
import { call, insist } from "../net/api.js";
import { notify } from "../net/notice.js";
import { isHeld, takeName, whoAmI } from "../net/player.js";
import { takeFromAddress } from "../net/storage.js";
import { openDialog } from "./dialog.js";
import { button } from "./forms.js";
import { shareLink } from "./share.js";

/** @import { Profile } from "../protocol.js" */
/** @import { Feed } from "../net/feed.js" */

const EVERYTHING =
  "It brings your name, your seats and your hosting to another device. Keep it to yourself, and somewhere safe.";
const ONLY_YOURS =
  "Go on only if you made this link yourself. Whoever made it can play every seat that this device has or takes.";

/** @param {string | null} table where it is to lead */
export function playerLink(table) {
  return shareLink(call("/me/link", { table }), "Your private link", EVERYTHING);
}

/**
 * @param {string} id
 * @param {Feed[]} players at this device
 */
export function privateLinks(id, players) {
  const alone = players.flatMap(({ token, seat, latest }) => {
    if (!token || isHeld(token)) return [];
    const label = `A link to ${latest?.seats[seat ?? -1]?.name}'s seat alone`;
    const about = "Whoever has it plays that seat, and nothing else of yours.";
    return folded(label, () => [
      shareLink(insist(`/tables/${id}/link`, null, token), label, about),
    ]);
  });
  return folded("Move to another device", () => [playerLink(id), ...alone]);
}

/**
 * @param {string} summary
 * @param {() => HTMLElement[]} make only once it is opened, since it holds a secret
 */
export function folded(summary, make) {
  const details = el("details", "", el("summary", "", summary));
  details.addEventListener("toggle", () => details.append(...make()), { once: true });
  return details;
}

/** If the page was opened by a player's link, asks whether to become that player. */
export async function followPlayerLink() {
  const link = takeFromAddress("player");
  if (link) await joinPlayer(link).catch((error) => notify(error.message));
}

/** @param {string} link */
export async function joinPlayer(link) {
  /** @type {Profile} */
  const owner = await insist("/me/join", { link, sure: false });
  /** @type {Profile} */
  const me = await insist("/me", {});
  if (owner.id === me.id) return;
  const answers = el("div", "row");
  const dialog = openDialog(
    owner.name ? `Play here as ${owner.name}?` : "Bring your games here?",
    el("p", "", ONLY_YOURS),
    answers,
  );
  async function join() {
    await insist("/me/join", { link, sure: true });
    if (owner.name) takeName(owner.name);
    await whoAmI();
    dialog.close();
  }
  fill(
    answers,
    button("Yes, it is my link", join, "primary"),
    button("No", () => dialog.close()),
  );
  await new Promise((closed) => dialog.addEventListener("close", closed));
}
