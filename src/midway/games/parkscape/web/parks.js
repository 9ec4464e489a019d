// Each player's parks, with their places, Upgrades and Blocks.

import { icon, picture } from "/static/sdk/art.js";
import { there } from "/static/sdk/catalogue.js";
import { el, fitted, plural } from "/static/sdk/dom.js";
import { nameplate, owner, scroller, tally, zone } from "/static/sdk/pieces.js";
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
 * @param {View} view
 * @param {number} seat
 * @param {Table} table
 */
export function plate(view, seat, table) {
  const { parks, score, hand_size, known } = there(view.players[seat]);
  const label = `${plural(score, "Visitor")}, ${parks.length} of ${view.park_limit} parks, ${plural(hand_size, "card")} in hand`;
  const enlarge = () => [
    el("p", "status", `${label}.${known.length ? " You have seen these in it:" : ""}`),
    ...known.map(face),
  ];
  const details = [tally("card", hand_size)];
  return nameplate(table, seat, { label, enlarge, details, score: [icon("visitor"), score] });
}

/**
 * @param {Player} player
 * @param {number} seat
 * @param {View} view
 * @param {Table} table
 */
function estate({ parks }, seat, view, table) {
  const plots = Array.from({ length: view.park_limit - parks.length }, () => el("span", "plot"));
  return el(
    "div",
    `estate seat-${seat}${seat === view.active ? " acting" : ""}`,
    owner(table, seat),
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
      confirm: `Choose ${name}`,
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
      fitted(el("span", "park-name", name)),
      el("span", "signs", amenities(park)),
    ),
    blocked && el("span", "barrier", icon("blocked")),
  );
}
