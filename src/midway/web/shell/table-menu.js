// What is seldom needed during a game: links, leaving, and the host's timer.

import { el } from "../shared/dom.js";
import { insist } from "./api.js";
import { timerSelect } from "./clock.js";
import { openDialog } from "./dialog.js";
import { button, field } from "./forms.js";
import { settingsFields } from "./settings.js";
import { shareLink } from "./share.js";

/** @import { Party } from "./party.js" */

/**
 * @param {string} id
 * @param {string} token
 */
export function privateLink(id, token) {
  const about = "It plays your seat on any device, so keep it to yourself.";
  const details = el("details", "", el("summary", "", "Move to another device"));
  const reveal = () => details.append(shareLink(id, token, "Your private link", about));
  details.addEventListener("toggle", reveal, { once: true });
  return details;
}

/**
 * @param {Party} party
 * @param {string} host
 */
export function timerField(party, host) {
  const timer = timerSelect(party.shown.latest?.timer ?? null);
  timer.addEventListener("change", () =>
    insist(`/tables/${party.id}/timer`, { timer: Number(timer.value) || null }, host),
  );
  return field("Turn timer", timer, "A bot stands in for whoever runs out of time.");
}

/** @param {Party} party */
export function openTableMenu(party) {
  const { id, host, shown } = party;
  const leave = async () => {
    await insist(`/tables/${id}/presence`, { away: true }, shown.token);
    dialog.close();
  };
  const dialog = openDialog(
    "This table",
    settingsFields(),
    shareLink(id, null, "Anyone with this link can watch"),
    shown.token && privateLink(id, shown.token),
    host && timerField(party, host),
    shown.token && !shown.latest?.result && button("Leave, and let a bot play for me", leave),
  );
}
