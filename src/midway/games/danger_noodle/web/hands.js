// Each player's animals, and their way to the goal.

import { icon, picture } from "/static/sdk/art.js";
import { there } from "/static/sdk/catalogue.js";
import { el, plural } from "/static/sdk/dom.js";
import { nameplate, owner, scroller, tally, zone } from "/static/sdk/pieces.js";
import { describe, face, points } from "./cards.js";

/** @import { Facts, Table } from "/static/sdk/types.js" */
/** @import { Card, Player, View } from "./facts.js" */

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
  return zone("race", "Hands", all);
}

/**
 * @param {View} view
 * @param {number} seat
 * @param {Table} table
 */
export function plate(view, seat, table) {
  const { total, cards, shield, shields, peeked } = there(view.players[seat]);
  const notes = [
    shield && `a shield with ${plural(shield, "charge")}`,
    peeked && `has seen the next ${plural(peeked, "card")}`,
  ];
  const label = [`${total}`, distance(view, total), ...notes].filter(Boolean).join(", ");
  return nameplate(table, seat, {
    label,
    enlarge: () => [el("p", "status", `${label}.`), ...[...cards, ...shields].map(face)],
    details: [shield > 0 && tally("shield", shield), peeked > 0 && tally("eye", peeked)],
    score: [total],
  });
}

/**
 * @param {Player} player
 * @param {number} seat
 * @param {View} view
 * @param {Table} table
 */
function hand({ total, cards, shield }, seat, view, table) {
  const track = el("span", total > view.goal ? "track beyond" : "track", el("i"), icon("flag"));
  track.style.setProperty("--way", `${Math.max(0, Math.min(1, total / view.goal))}`);
  const roomy = view.players.length < CROWD;
  const animals = cards.map((card, nth) =>
    animal(card, `animal ${seat} ${nth}`, table, (target) => target["other"] === seat, roomy),
  );
  if (seat === view.active && view.banked !== null && !table.snapshot.result)
    for (const token of animals.slice(view.banked)) {
      token.classList.add("at-risk");
      token.ariaLabel += ". Not banked yet";
    }
  const extra = cards.reduce((rest, card) => rest - (card.value ?? 0), total);
  return el(
    "div",
    `hand seat-${seat}${seat === view.active ? " acting" : ""}`,
    el(
      "div",
      "way",
      owner(table, seat),
      shield > 0 && tally("shield", shield),
      track,
      extra !== 0 && el("small", "by-cards", `${extra > 0 ? "+" : "−"}${Math.abs(extra)} by cards`),
      el("span", "distance", distance(view, total)),
    ),
    el("div", "animals", animals),
  );
}

/**
 * @param {Card} card
 * @param {string} key
 * @param {Table} table
 * @param {(target: Facts) => boolean} named whether a target means this pile
 */
export function animal(card, key, table, named, tappable = true) {
  const fits = (/** @type {Facts} */ target) => target["card"] === card.name && named(target);
  return table.piece(
    {
      key,
      look: `token ${card.deck}${(card.value ?? 0) < 0 ? " negative" : ""}`,
      label: describe(card),
      title: card.name,
      confirm: `Choose ${card.name}`,
      fits,
      enlarge: tappable || table.targets.some(fits) ? () => [face(card)] : undefined,
    },
    picture(card),
    card.deck === "animal" && el("b", "", points(card)),
  );
}

/**
 * @param {View} view
 * @param {number} total
 */
export function distance({ goal }, total) {
  return total === goal
    ? "on the nose"
    : `${Math.abs(goal - total)} ${total < goal ? "to go" : "over"}`;
}
