// Each player's animals, and their way to 30.

import { icon, picture } from "/static/sdk/art.js";
import { el, plural } from "/static/sdk/dom.js";
import { nameplate, scroller, tally, zone } from "/static/sdk/pieces.js";
import { describe, face, points } from "./cards.js";

/** @import { Facts, Table } from "/static/sdk/types.js" */
/** @import { Card, Player, View } from "./facts.js" */

export const GOAL = 30;
const CROWD = 5; // from so many players on, a hand's cards are too small to tap

/**
 * @param {View} view
 * @param {Table} table
 */
export function hands(view, table) {
  const all = scroller(
    "hands",
    "Everyone's animals",
    view.players.map((player, seat) => hand(player, seat, view, table)),
  );
  all.classList.toggle("crowded", view.players.length >= CROWD);
  return zone("race", "Players", all);
}

/**
 * @param {Player} player
 * @param {number} seat
 * @param {View} view
 * @param {Table} table
 */
function hand({ total, cards, shield, shields, peeked }, seat, view, table) {
  const notes = [
    shield && `a shield with ${plural(shield, "charge")}`,
    peeked && `has seen the next ${plural(peeked, "card")}`,
  ];
  const label = [`${total}`, distance(total), ...notes].filter(Boolean).join(", ");
  const enlarge = () => [el("p", "status", `${label}.`), ...[...cards, ...shields].map(face)];
  const track = el("span", total > GOAL ? "track over" : "track", el("i"), icon("flag"));
  track.style.setProperty("--way", `${Math.max(0, Math.min(1, total / GOAL))}`);
  const roomy = view.players.length < CROWD;
  return el(
    "div",
    `hand seat-${seat}`,
    nameplate(
      table,
      seat,
      { label, enlarge },
      el(
        "span",
        "charms",
        shield > 0 && tally("shield", shield),
        peeked > 0 && tally("eye", peeked),
      ),
      el("span", "score", total),
      el("span", "way", track, el("span", "distance", distance(total))),
    ),
    el(
      "div",
      "animals",
      cards.map((card, nth) =>
        animal(card, `animal ${seat} ${nth}`, table, (target) => target["other"] === seat, roomy),
      ),
    ),
  );
}

/**
 * @param {Card} card
 * @param {string} key
 * @param {Table} table
 * @param {(target: Facts) => boolean} named whether a target means this pile
 */
export function animal(card, key, table, named, tappable = true) {
  return table.piece(
    {
      key,
      look: `token ${card.deck}${(card.value ?? 0) < 0 ? " negative" : ""}`,
      label: describe(card),
      title: card.name,
      confirm: "Choose it",
      fits: (target) => target["card"] === card.name && named(target),
      enlarge: tappable ? () => [face(card)] : undefined,
    },
    picture(card),
    card.deck === "animal" && el("b", "", points(card)),
  );
}

/** @param {number} total */
export function distance(total) {
  return total === GOAL
    ? "on the nose"
    : `${Math.abs(GOAL - total)} ${total < GOAL ? "to go" : "over"}`;
}
