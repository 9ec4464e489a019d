// The deck, the card just drawn, and everyone's way to 30.

import { icon, picture } from "../../shared/art.js";
import { el, percent, plural } from "../../shared/dom.js";
import { chip, nameplate, scroller, tally, zone } from "../../shared/pieces.js";
import { cardNamed, describe, face, points } from "./cards.js";

/** @import { Facts, Table } from "../../shared/types.js" */
/** @import { Card, Player, View } from "./view.js" */

export const AIDS = { odds: true, previews: false };

const GOAL = 30;
const CROWD = 5; // from so many players on, a hand's cards are too small to tap

/**
 * @param {View} view
 * @param {Table} table
 */
export function board(view, table) {
  const hands = scroller(
    "hands",
    "Everyone's animals",
    view.players.map((player, seat) => hand(player, seat, view, table)),
  );
  hands.classList.toggle("crowded", view.players.length >= CROWD);
  return [
    zone("race", "Players", hands),
    zone(
      "clearing",
      "The deck",
      rummage(view, table) || piles(view, table),
      peeked(view, table),
      odds(table),
    ),
  ];
}

/**
 * @param {View} view
 * @param {number} seat
 * @returns {[string, string]}
 */
export function standing(view, seat) {
  const total = view.players[seat]?.total ?? 0;
  return [`${total}`, distance(total)];
}

/** @param {number} total */
function distance(total) {
  return total === GOAL
    ? "on the nose"
    : `${Math.abs(GOAL - total)} ${total < GOAL ? "to go" : "over"}`;
}

/**
 * @param {Card} card
 * @param {string} key
 * @param {Table} table
 * @param {(target: Facts) => boolean} named whether a target means this pile
 */
function animal(card, key, table, named, tappable = true) {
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
 * @param {View} view
 * @param {Table} table
 */
function piles(view, table) {
  const drawn =
    view.resolving ??
    cardNamed(table.events.findLast(({ kind }) => kind === "draw")?.["card"], view);
  const back = () => el("span", "back", picture({ deck: "back" }));
  const deck = table.piece(
    {
      key: "deck",
      look: "pile",
      label: `${plural(view.deck, "card")} in the deck`,
      shortcut: true,
      fits: (_, verb) => verb === "draw",
    },
    back(),
    el("small", "", `Deck ${view.deck}`),
  );
  const shown = { key: "drawn", look: "drawn" };
  const latest =
    drawn && !view.faceDown
      ? table.piece(
          {
            ...shown,
            label: `Just drawn: ${describe(drawn)}`,
            title: drawn.name,
            enlarge: () => [face(drawn)],
          },
          face(drawn),
        )
      : table.piece(
          { ...shown, label: "No card is face up" },
          view.faceDown ? back() : el("span", "vacant", "Reach exactly 30"),
        );
  const top = view.discards.at(-1);
  const discards = table.piece(
    {
      key: "discards",
      look: "pile",
      label: plural(view.discards.length, "discard"),
      title: "Discards",
      enlarge: top && (() => view.discards.map(face).reverse()),
    },
    el("span", top ? "spent" : "vacant", top && picture(top)),
    el("small", "", `Discards ${view.discards.length}`),
  );
  return el("div", "piles", deck, latest, discards);
}

/**
 * @param {View} view
 * @param {Table} table
 */
function rummage(view, table) {
  const loose = (/** @type {Facts} */ target) => "card" in target && !("other" in target);
  const cards = table.targets
    .filter(loose)
    .flatMap((target) => cardNamed(target["card"], view) ?? []);
  const pieces = cards.map((card) => animal(card, `discard ${card.name}`, table, loose));
  return (
    pieces.length > 0 &&
    el("div", "rummage", el("b", "", "The discards"), el("div", "animals", pieces))
  );
}

/**
 * @param {View} view
 * @param {Table} table
 */
function peeked(view, table) {
  const cards = view.top.flatMap((card, nth) =>
    card ? animal(card, `top ${nth}`, table, () => false) : [],
  );
  return (
    cards.length > 0 && el("div", "peeked", el("b", "", "Coming next"), el("div", "animals", cards))
  );
}

/** @param {Table} table */
function odds({ odds }) {
  const labels = [
    ["noodle", "Noodle"],
    ["flag", "Exactly 30"],
  ];
  const chips = odds.map(({ chance, about }, nth) => {
    const [name = "", label] = labels[nth] ?? [];
    return chip(
      "",
      icon(name),
      `${label} ${percent(chance)} (${about["count"]}/${about["cards"]})`,
    );
  });
  return chips.length > 0 && el("p", "chips odds", chips);
}
