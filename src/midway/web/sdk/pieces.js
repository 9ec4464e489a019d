// The pieces that every board is made of.

import { icon, picture } from "./art.js";
import { capital, el, fitted } from "./dom.js";

/** @import { Child } from "./dom.js" */
/** @import { Card, Piece, Table } from "./types.js" */

/**
 * A card at any size: the style sheet shows as much of it as there is room for.
 * @param {Card} card
 * @param {{kind: string, text: Child[], corner?: Child, traits?: Child[], look?: string}} parts
 */
export function cardFace(card, { kind, text, corner, traits = [], look = "" }) {
  return el(
    "span",
    `card ${card.deck} ${look}`,
    el(
      "span",
      "face",
      el("span", "art", picture(card), corner && el("span", "corner", corner)),
      el(
        "span",
        "words",
        fitted(el("strong", "name", card.name)),
        el("span", "kind", kind),
        traits.some(Boolean) && el("span", "traits", traits),
        el("span", "text", text),
        card.flavor && el("span", "flavor", card.flavor),
      ),
    ),
  );
}

/**
 * @param {string} kind
 * @param {...Child} words
 */
export function chip(kind, ...words) {
  return el("span", `chip ${kind}`, ...words);
}

/**
 * An icon and how many there are.
 * @param {string} name
 * @param {Child} count
 */
export function tally(name, count) {
  return el("span", "tally", icon(name), el("b", "", count));
}

/** @param {number} seat */
export function emblem(seat) {
  return el("span", `emblem seat-${seat}`, icon(`seat-${seat}`));
}

/**
 * @param {string} heading
 * @param {...(Child | Child[])} children
 */
export function section(heading, ...children) {
  return el("section", "", el("h2", "", heading), ...children);
}

/**
 * A part of a board. Its heading is for screen readers, unless its look includes `titled`.
 * @param {string} look
 * @param {string} heading
 * @param {...(Child | Child[])} children
 */
export function zone(look, heading, ...children) {
  const title = el("h2", look.includes("titled") ? "" : "unseen", heading);
  return el("section", `zone ${look}`, title, ...children);
}

/**
 * A part that scrolls.
 * @param {string} look
 * @param {string} label
 * @param {...(Child | Child[])} children
 */
export function scroller(look, label, ...children) {
  const named = { role: "group", "aria-label": label, "data-key": look };
  return el("div", { class: `scroller ${look}`, ...named }, ...children);
}

/**
 * Who has a seat and how they stand. It is also how a player is picked.
 * @param {Table} table
 * @param {number} seat
 * @param {Pick<Piece, "label" | "enlarge"> & {score: Child[], details: Child[]}} parts
 */
export function nameplate(table, seat, { label, enlarge, score, details }) {
  const { view, decision, result, seats, seat: own } = table.snapshot;
  const active = !result && (decision?.seat ?? view?.["active"]) === seat;
  const { away, player = "human" } = seats[seat] ?? {};
  const states = [active && "active", own === seat && "own", away && "away"];
  const bot = player !== "human" && `${player} bot`;
  const note = away ? "a bot stands in" : own === seat ? "you" : bot;
  const presence = !bot && table.here && (table.here.includes(seat) ? "here" : "not here");
  const words = [table.name(seat), note, presence, active && "to move", label].filter(Boolean);
  const status = note || (presence && `${presence} just now`);
  return table.piece(
    {
      key: `player-${seat}`,
      look: `nameplate seat-${seat} ${states.filter(Boolean).join(" ")}`,
      label: words.join(", "),
      title: table.name(seat),
      confirm: `Pick ${table.shortName(seat)}`,
      fits: (target) => Object.keys(target).length === 1 && target["other"] === seat,
      enlarge: () => [status && el("p", "status", `${capital(status)}.`), ...(enlarge?.() ?? [])],
    },
    el(
      "span",
      "plate",
      fitted(el("span", "player-name", table.shortName(seat)), /$/),
      emblem(seat),
      note && el("small", "standing", note),
      el("span", "details", details),
      el("span", { class: "score", "data-score": seat }, score),
    ),
    presence && el("span", { class: "presence", "data-here": presence === "here" }),
  );
}

/**
 * Whose part of the board something is.
 * @param {Table} table
 * @param {number} seat
 */
export function owner(table, seat) {
  const name = seat === table.snapshot.seat ? "You" : table.shortName(seat);
  return el("span", "owner", emblem(seat), fitted(el("b", "", name)));
}
