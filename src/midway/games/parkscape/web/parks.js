// Each player's parks, with their places, Upgrades and Blocks.

import { icon, picture } from "/static/sdk/art.js";
import { el, plural } from "/static/sdk/dom.js";
import { nameplate, scroller, tally, zone } from "/static/sdk/pieces.js";
import { amenities, face } from "./cards.js";

/** @import { Table } from "/static/sdk/types.js" */
/** @import { Park, Player, View } from "./facts.js" */

const MOST_FIGURES = 7;

/**
 * Your own come last, beside your hand.
 * @param {View} view
 * @param {Table} table
 */
export function estates(view, table) {
  const rows = view.players.map((player, seat) => estate(player, seat, view, table));
  const first = (table.snapshot.seat ?? -1) + 1;
  const all = scroller("estates", "Everyone's parks", rows.slice(first), rows.slice(0, first));
  all.dataset["players"] = `${rows.length}`;
  return zone("lands", "Parks", all);
}

/**
 * When the parks do not all fit, your own are the ones to see beside a hand that can be played.
 * @param {HTMLElement} board
 */
export function arrange(board) {
  if (board.querySelector(".fan .lit"))
    board.querySelector(".estate:last-child")?.scrollIntoView({ block: "nearest" });
}

/**
 * @param {Player} player
 * @param {number} seat
 * @param {View} view
 * @param {Table} table
 */
function estate({ parks, score, hand_size, known }, seat, view, table) {
  const label = `${plural(score, "Visitor")}, ${parks.length} of ${view.park_limit} parks, ${plural(hand_size, "card")} in hand`;
  const enlarge = () => [
    el("p", "status", `${label}.${known.length ? " You have seen these in it:" : ""}`),
    ...known.map(face),
  ];
  const plots = Array.from({ length: view.park_limit - parks.length }, () => el("span", "plot"));
  return el(
    "div",
    `estate seat-${seat}`,
    nameplate(
      table,
      seat,
      { label, enlarge },
      el("span", "score", icon("visitor"), score),
      tally("card", hand_size),
    ),
    el(
      "div",
      "parks",
      parks.map((each) => park(each, table)),
      plots,
    ),
  );
}

/**
 * @param {Park} park
 * @param {Table} table
 */
function park(park, table) {
  const { name, capacity, visitors, upgrades, blocked, slot } = park;
  const places = Math.max(capacity, visitors.length);
  const figures =
    places > MOST_FIGURES
      ? tally("visitor", `${visitors.length}/${capacity}`)
      : Array.from({ length: places }, (_, at) => icon(at < visitors.length ? "visitor" : "place"));
  const standing = `${blocked ? "Blocked. " : ""}${visitors.length} of ${plural(capacity, "place")} taken.`;
  const named = (/** @type {Record<string, any>} */ facts) => facts["slot"] === slot;
  return table.piece(
    {
      key: `park ${slot}`,
      look: blocked ? "owned blocked" : "owned",
      label: `${name}. ${standing} ${park.amenities?.join(", ")}`,
      title: name,
      fits: named,
      touched: named,
      receives: true,
      enlarge: () => [
        face(park),
        el("p", "status", standing),
        ...[...visitors, ...upgrades].map(face),
      ],
    },
    el(
      "span",
      "tucked",
      upgrades.map((card) => el("span", "", icon("upgrade"), amenities(card))),
    ),
    el(
      "span",
      "poster",
      el("span", "scenery", picture(park), el("span", "places", figures)),
      el("span", "park-name", name),
      el("span", "signs", amenities(park)),
    ),
    blocked && el("span", "barrier", icon("blocked")),
  );
}
