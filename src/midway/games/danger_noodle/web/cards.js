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
function textOf({ deck, value = 0, text, waives = [] }) {
  const ends = !waives.includes("end");
  let rule = value < 0 && ends ? "Drawing it ends your turn." : "";
  if (deck === "noodle" && waives.includes("bite")) rule = ends ? "Your turn ends." : "";
  else if (deck === "noodle") rule = `Your whole hand goes${ends ? ", and your turn ends" : ""}.`;
  return `${rule} ${text}`.trim();
}
