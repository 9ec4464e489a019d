// Danger Noodle's cards.

import { illustrated } from "/static/sdk/art.js";
import { capital } from "/static/sdk/dom.js";
import { cardFace } from "/static/sdk/pieces.js";

/** @import { Card } from "./facts.js" */

/** @param {Card} card */
export function face(card) {
  return cardFace(card, {
    kind: capital(card.deck),
    corner: card.deck === "animal" && points(card),
    text: illustrated(textOf(card)),
    look: (card.value ?? 0) < 0 ? "negative" : "",
  });
}

/** @param {Card} card */
export function describe(card) {
  return `${card.name}${card.deck === "animal" ? `, ${points(card)}` : ""}. ${textOf(card)}`;
}

/** @param {Card} card */
export function points({ value = 0 }) {
  return value > 0 ? `+${value}` : `${value}`.replace("-", "−");
}

/** @param {Card} card */
function textOf({ deck, value = 0, text }) {
  const rule =
    deck === "noodle"
      ? "Your whole hand goes, and your turn ends."
      : value < 0
        ? "Drawing it ends your turn."
        : "";
  return `${rule} ${text}`.trim();
}
