// What is being asked and of whom, and at the end the standings.

import { capital, el } from "../shared/dom.js";

/** @import { Choice } from "../protocol.js" */
/** @import { Table } from "../shared/pieces.js" */
/** @import { Game } from "./table.js" */

/**
 * @param {Table} table
 * @param {string} latest what has just happened, for screens on which the log is out of sight
 * @param {(button: HTMLButtonElement, choice: Choice) => HTMLElement} control
 */
export function decisionPanel(table, latest, control) {
  const { decision, seat } = table.snapshot;
  if (!decision) return [];
  return [
    el("p", "latest", latest),
    el("h2", "", decision.seat === seat ? "Your move" : `Waiting for ${table.name(decision.seat)}`),
    el("p", "prompt", decision.prompt),
    el(
      "div",
      "options",
      decision.options.map((choice) => control(el("button", "", choice.label), choice)),
    ),
  ];
}

/**
 * @param {string} id
 * @param {Table} table
 * @param {Game} game
 */
export function standings(id, table, game) {
  const { result, view, game: name } = table.snapshot;
  if (!result) return [];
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
  return [
    el(
      "div",
      { "data-result": result.winners.join(",") },
      el("h2", "", "Game over"),
      el("p", "prompt", `${winners} ${result.winners.length > 1 ? "share the win" : "wins"}`),
      el("p", "quiet", `${capital(result.reason)}.`),
      el("table", "standings", rows),
    ),
    el(
      "div",
      "row",
      el("a", { class: "button primary", href: "/" }, "New game"),
      el(
        "a",
        { class: "button", href: `/api/tables/${id}/record`, download: `${name}.json` },
        "Save the game",
      ),
    ),
  ];
}
