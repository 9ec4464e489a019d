// How a game ended, and what can be done next.

import { capital, el } from "../shared/dom.js";
import { button } from "./forms.js";

/** @import { Table } from "../shared/pieces.js" */
/** @import { Party } from "./party.js" */
/** @import { Game } from "./stage.js" */

/**
 * @param {Party} party
 * @param {Table} table
 * @param {Game} game
 */
export function endPanel(party, table, game) {
  const { rematch, game: name } = table.snapshot;
  const invited = party.host || party.players.length > 0;
  const record = `/api/tables/${party.id}/record`;
  return [
    standings(table, game),
    el(
      "div",
      "row",
      invited && button(rematch ? "Join the rematch" : "Rematch", () => party.rematch(), "primary"),
      el("a", { class: "button", href: `/tables/${party.id}?replay` }, "Replay and review"),
      el("a", { class: "button", href: record, download: `${name}.json` }, "Save the game"),
      el("a", { class: "button", href: "/" }, "New game"),
    ),
  ];
}

/**
 * @param {Table} table
 * @param {Game} game
 */
export function standings(table, game) {
  const { result, view } = table.snapshot;
  if (!result) return null;
  /** @param {number} seat */
  const won = (seat) => Number(result.winners.includes(seat));
  const ranked = result.scores
    .map((score, seat) => ({ score, seat }))
    .sort((a, b) => won(b.seat) - won(a.seat) || b.score - a.score);
  const rows = ranked.map(({ seat }) =>
    el(
      "tr",
      "",
      el("th", { scope: "row" }, table.name(seat)),
      el("td", "", won(seat) ? "Winner" : ""),
      el("td", "", game.score(view, seat)),
    ),
  );
  const winners = result.winners.map(table.name).join(" and ");
  return el(
    "div",
    { "data-result": result.winners.join(",") },
    el("h2", "", "Game over"),
    el("p", "prompt", `${winners} ${result.winners.length > 1 ? "share the win" : "wins"}`),
    el("p", "quiet", `${capital(result.reason)}.`),
    el("table", "standings", rows),
  );
}
