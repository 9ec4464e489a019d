// A table before the deal: who has sat down, the invitation, and the host's start button.

import { el } from "../shared/dom.js";
import { chip, section } from "../shared/pieces.js";
import { call } from "./api.js";
import { field, nameInput, onSubmit } from "./forms.js";
import { keepName, keepToken, tokenFor } from "./keys.js";

/** @import { SeatTaken, Snapshot } from "../protocol.js" */

// Made once, so that a half-typed name survives someone else sitting down.
const name = nameInput();

/**
 * Takes a free seat, and returns the player's own link.
 * @param {string} id
 * @param {string} typed
 */
export async function sitDown(id, typed) {
  /** @type {SeatTaken} */
  const { token } = await call(`/tables/${id}/seats`, { name: typed.trim() || "Player" });
  keepName(typed);
  keepToken(id, "seat", token);
  return `/tables/${id}#seat=${token}`;
}

/**
 * @param {string} id
 * @param {Snapshot} table
 */
export function lobby(id, table) {
  const full = table.seats.every((seat) => seat.taken);
  const host = tokenFor(id, "host");
  const invitation = el("input", { readonly: true, value: `${location.origin}/tables/${id}` });
  invitation.addEventListener("focus", () => invitation.select());

  const seats = table.seats.map((seat, number) => {
    const note = number === table.seat ? chip("", "you") : !seat.taken && chip("", "free");
    return el(
      "div",
      `player seat-${number}`,
      el("div", "player-head", el("h3", "", seat.name), note),
    );
  });
  const join = el("form", "row", field("Your name", name), el("button", "primary", "Take a seat"));
  const start = el("form", "row", el("button", { class: "primary", disabled: !full }, "Deal"));

  return el(
    "div",
    "sheet",
    el("h1", "", table.title),
    section("Seats", el("div", "players", seats)),
    table.seat === null &&
      !full &&
      onSubmit(join, async () => location.assign(await sitDown(id, name.value))),
    !full && field("Send this link to the others", invitation),
    host && onSubmit(start, () => call(`/tables/${id}/start`, {}, host)),
    el(
      "p",
      "quiet",
      !full ? "Waiting for every seat to be taken." : !host && "Waiting for the host to deal.",
    ),
  );
}
