// The player's own page: their name, their devices, their record, and being forgotten.

import { el, fill, plural } from "../sdk/dom.js";
import { section } from "../sdk/pieces.js";
import { call, Refusal } from "../net/api.js";
import { listing, rename, tokens, whoAmI } from "../net/player.js";
import { forgetEverything, myTables } from "../net/storage.js";
import { folded, joinPlayer, playerLink } from "../ui/devices.js";
import { confirmFirst } from "../ui/dialog.js";
import { button, field, nameInput, onSubmit, tidy } from "../ui/forms.js";
import { settingsFields } from "../ui/settings.js";
import { ended, row } from "./your-tables.js";

/** @import { Listing, Profile, Rivalry } from "../protocol.js" */

const REVOKED =
  "Every private link made so far stops working, and your other devices lose your seats. A device can still host the tables that it opened.";
const FORGOTTEN =
  "Your name, your record, your chat and your drafts of cards are erased, here and on your other devices. Bots finish your games, and your friends' replays show a seat number in place of you. This cannot be undone.";

/** @param {HTMLElement} page */
export async function showYou(page) {
  document.title = "You - Midway";
  const [profile, listed] = [await whoAmI(), await listing()];
  const games = listed.tables.filter(ended).map((table) => row(table, listed.now, reload));
  const forget = async () => {
    await call("/me/forget", {});
    forgetEverything();
    location.assign("/");
  };
  fill(
    page,
    el(
      "div",
      "sheet",
      el("h1", "", "You"),
      nameForm(),
      section("Your devices", devices(profile)),
      section("Your record", record(listed)),
      games.length > 0 && section("Finished games", el("ul", "table-list", games)),
      section("On this device", settingsFields()),
      button("Forget me", () =>
        confirmFirst("Forget you?", FORGOTTEN, "Erase it all", forget, "Cancel"),
      ),
    ),
  );
}

function reload() {
  location.reload();
}

function nameForm() {
  const [name, save] = [nameInput(), el("button", "", "Save")];
  name.addEventListener("input", () => (save.textContent = "Save"));
  return onSubmit(el("form", "row", field("Your name at new tables", name), save), async () => {
    await rename(tidy(name.value));
    save.textContent = "Saved";
  });
}

/** @param {Profile} profile */
function devices({ id, devices }) {
  const revoke = () =>
    call("/me/revoke", { tokens: myTables().flatMap(tokens).slice(0, 1500) }).then(reload);
  const known = `A cookie tells this server who you are, on ${plural(devices, "device")}.`;
  return [
    el("p", "", id ? known : "This device has no seat yet."),
    folded("Move to another device", () => [playerLink(null)]),
    folded("I have a link from another device", () => [pasteForm()]),
    id &&
      button("Revoke links and other devices", () =>
        confirmFirst("Revoke them?", REVOKED, "Revoke", revoke, "Cancel"),
      ),
  ];
}

/** An app on a phone's home screen has cookies of its own, and no link leads into it. */
function pasteForm() {
  const pasted = el("input", { autocomplete: "off" });
  const form = el("form", "row", field("Paste it here", pasted), el("button", "", "Use it"));
  return onSubmit(form, async () => {
    const [, link] = /#player=([\w-]{1,200})/.exec(pasted.value) ?? [];
    if (!link) throw new Refusal(422, "That is not a link from Move to another device.");
    await joinPlayer(link);
    reload();
  });
}

/** @param {Listing} listed */
function record({ rivals }) {
  if (!rivals.length) return el("p", "quiet", "It begins with your first finished game.");
  const heads = ["Against", "Ahead", "Level", "Behind"].map((words) =>
    el("th", { scope: "col" }, words),
  );
  return el("table", "record", el("tr", "", heads), rivals.map(rivalry));
}

/** @param {Rivalry} rival */
function rivalry({ name, ahead, level, behind }) {
  const counts = [ahead, level, behind].map((count) => el("td", "", count));
  return el("tr", "", el("th", { scope: "row" }, name), counts);
}
