// Around the hands: the deck, the card just drawn and the discards.

import { icon, ownBack, picture } from "/static/sdk/art.js";
import { el, percent, plural } from "/static/sdk/dom.js";
import { chip, zone } from "/static/sdk/pieces.js";
import { describe, face } from "./cards.js";
import { animal, hands } from "./hands.js";

/** @import { Facts, Table } from "/static/sdk/types.js" */
/** @import { View } from "./facts.js" */
/** @typedef {View & {faceDown?: boolean}} Shown while a card is drawn and not yet turned over */

/**
 * @param {View} view
 * @param {Table} table
 */
export function board(view, table) {
  return [
    hands(view, table),
    zone(
      "clearing",
      "The deck",
      rummage(table) || piles(view, table),
      peeked(view, table),
      odds(table),
    ),
  ];
}

/**
 * @param {Shown} view
 * @param {Table} table
 */
function piles(view, table) {
  const last = table.events.findLast(({ kind }) => kind === "draw");
  const drawn = last && table.cards.named(`${last["card"]}`);
  const back = () =>
    el("span", "back", ownBack("animal", "noodle", "special") ?? picture({ deck: "back" }));
  const deck = table.piece(
    {
      key: "deck",
      look: "pile",
      label: `${plural(view.deck, "card")} in the deck`,
      shortcut: true,
      confirm: "Draw",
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
          view.faceDown ? back() : el("span", "vacant", `Reach exactly ${view.goal}`),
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

/** @param {Table} table */
function rummage(table) {
  const loose = (/** @type {Facts} */ target) => "card" in target && !("other" in target);
  const cards = table.targets.filter(loose).map((target) => table.cards.named(target["card"]));
  const pieces = cards.map((card) => animal(card, `discard ${card.name}`, table, loose));
  return (
    pieces.length > 0 &&
    el("div", "rummage scroller", el("b", "", "The discards"), el("div", "animals", pieces))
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
    cards.length > 0 &&
    el("div", "peeked scroller", el("b", "", "Coming next"), el("div", "animals", cards))
  );
}

/** @param {Table} table */
function odds({ odds }) {
  const labels = [
    ["noodle", "A Noodle"],
    ["flag", "A winning animal"],
    ["animal", "A losing animal"],
  ];
  const chips = odds.map(({ chance, about }, nth) => {
    const [name = "", label] = labels[nth] ?? [];
    return chip(
      "",
      icon(name),
      `${label} next: ${percent(chance)}, or ${about["count"]} of ${about["cards"]} cards`,
    );
  });
  return chips.length > 0 && el("p", "chips odds", chips);
}
