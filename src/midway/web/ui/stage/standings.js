// How a game ended, and what can be done next.

import { glyph } from "../../sdk/art.js";
import { capital, el } from "../../sdk/dom.js";
import { emblem } from "../../sdk/pieces.js";
import { button } from "../forms.js";
import { ratingPanel } from "./rating.js";

/** @import { Game, Table } from "../../sdk/types.js" */
/** @import { HotSeat } from "../../net/hot-seat.js" */

/**
 * @param {HotSeat} hotSeat
 * @param {Table} table
 * @param {Game} game
 * @param {import("../../sdk/dom.js").Child} more
 */
export function endPanel(hotSeat, table, game, more) {
  const { rematch, game: name } = table.snapshot;
  const invited = hotSeat.host || hotSeat.players.length > 0;
  const record = `/api/tables/${hotSeat.id}/record`;
  return [
    standings(table, game),
    ratingPanel(hotSeat, table),
    el(
      "div",
      "afterwards",
      more,
      invited &&
        button(rematch ? "Join the rematch" : "Rematch", () => hotSeat.rematch(), "primary"),
      el("a", { class: "button", href: `/tables/${hotSeat.id}?replay` }, "Replay"),
      el("a", { class: "button", href: record, download: `${name}.json` }, "Save the game"),
    ),
  ];
}

/** @param {Table["snapshot"]} table */
export function seriesScore({ series, seats }) {
  const ranked = [...(series ?? []).entries()].sort((a, b) => b[1] - a[1]);
  return `Games won: ${ranked.map(([seat, wins]) => `${seats[seat]?.name} ${wins}`).join(", ")}`;
}

/** @param {Table} table */
export function verdict({ snapshot: { result, seat }, name }) {
  const winners = result?.winners ?? [];
  if (winners.length > 1) return `${winners.map(name).join(" and ")} share the win`;
  return winners[0] === seat ? "You win!" : `${winners.map(name)} wins`;
}

/**
 * @param {Table} table
 * @param {Game} game
 */
function standings(table, game) {
  const { result, view, series } = table.snapshot;
  if (!result) return null;
  /** @param {number} seat */
  const won = (seat) => Number(result.winners.includes(seat));
  const ranked = result.scores
    .map((score, seat) => ({ score, seat }))
    .sort((a, b) => won(b.seat) - won(a.seat) || b.score - a.score);
  const rows = ranked.map(({ seat, score }) => {
    const [shown, detail] = game.standing(view, seat);
    const place =
      1 + ranked.findIndex((each) => each.score === score && won(each.seat) === won(seat));
    return el(
      "tr",
      won(seat) ? "winner" : "",
      el("td", "", `${place}.`),
      el("th", { scope: "row" }, el("span", "", emblem(seat), table.name(seat))),
      el("td", "quiet", detail),
      el("td", "", shown),
    );
  });
  return el(
    "div",
    { "data-result": result.winners.join(",") },
    el(
      "header",
      "",
      glyph("trophy"),
      el("h2", "", verdict(table)),
      el("p", "", `${capital(result.reason)}.`),
    ),
    el("table", "standings", series && el("caption", "", seriesScore(table.snapshot)), rows),
  );
}
