// What is being asked and of whom, and what a player can do about it.

import { el, percent } from "../shared/dom.js";
import { insist } from "./api.js";
import { countdown } from "./clock.js";
import { button } from "./forms.js";
import { openTableMenu } from "./table-menu.js";

/** @import { Table } from "../shared/pieces.js" */
/** @import { Mover } from "./mover.js" */
/** @import { Party } from "./party.js" */

/**
 * @param {Party} party
 * @param {Mover} mover
 * @param {Table} table
 * @param {string} latest what has just happened, for screens on which the log is out of sight
 */
export function decisionPanel(party, mover, table, latest) {
  const { decision, seat, seats, deadline, revision, hints, undo } = table.snapshot;
  const { shown: feed, awaited } = party;
  if (!decision) return [];
  const name = table.name(decision.seat);
  const mine = decision.seat === seat;
  const hint = mover.hint?.revision === revision ? mover.hint : null;
  const options = decision.options.map((choice) => {
    const rated = hint?.moves.find((move) => move.action === choice.action);
    const chance = rated && el("b", "chance", `${percent(rated.chance)} to win`);
    return mover.control(feed, el("button", "", choice.label, chance), choice);
  });
  const away = party.players.filter((player) => seats[player.seat ?? -1]?.away);
  const standIn = seats[decision.seat]?.away ? "'s stand-in" : "";
  return [
    el("p", "latest", latest),
    el(
      "div",
      "asking",
      el("h2", "", mine ? "Your move" : `Waiting for ${name}${standIn}`),
      deadline !== null && countdown(deadline, feed),
    ),
    el("p", "prompt", awaited ? `Pass the device to ${name}.` : decision.prompt),
    // The second half of the last player's double click must not show the next one's cards.
    awaited &&
      button(`I am ${name}`, (click) => click.detail > 1 || party.handTo(awaited), "primary"),
    el("div", "options", options),
    ...away.map((player) =>
      button(
        `A bot is playing for ${table.name(player.seat ?? -1)}. Take the seat back`,
        () => insist(`/tables/${party.id}/presence`, { away: false }, player.token),
        "primary",
      ),
    ),
    el(
      "div",
      "row tools",
      undo && mover.undo(feed, el("button", "", "Undo")),
      hints && options.length > 1 && !hint && button("Hint", () => mover.askHint(feed)),
      button("Table", () => openTableMenu(party)),
    ),
  ];
}
