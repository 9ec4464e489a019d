// Parkscape's cards.

import { icon, illustrated } from "/static/sdk/art.js";
import { capital, el, plural } from "/static/sdk/dom.js";
import { cardFace, tally } from "/static/sdk/pieces.js";

/** @typedef {import("./facts.js").Card & {price?: number}} Card with its price, if it is on the market */

/** @param {Card} card */
export function face(card) {
  const { deck, capacity } = card;
  return cardFace(card, {
    kind: kindOf(card),
    corner: deck !== "event" && `$${card.price ?? card.cost ?? card.value}`,
    traits: [
      Boolean(capacity) && tally("place", deck === "park" ? capacity : `+${capacity}`),
      ...amenities(card),
      deck !== "park" && el("span", "deck-name", capital(deck)),
    ],
    text: illustrated(card.text),
  });
}

/**
 * A designer's own amenity has no sign, so it shows its first letters.
 * @param {Card} card
 */
export function amenities(card) {
  return (card.amenities ?? []).map((name) => {
    const sign = icon(name);
    return sign.firstChild ? sign : el("span", "lettered", name.slice(0, 2));
  });
}

/** @param {Card} card */
export function describe(card) {
  const price = card.deck === "park" ? `costs $${card.price ?? card.cost}` : `worth $${card.value}`;
  return `${card.name}${card.deck === "event" ? "" : `, ${price}`}. ${kindOf(card)}. ${card.text}`;
}

/** @param {Card} card */
function kindOf({ deck, amenities: listed = [], capacity }) {
  const has = [...listed, ...(capacity ? [plural(capacity, "place")] : [])].join(", ");
  if (deck === "visitor") return `Visitor: ${has ? `needs ${has}` : "fits any park"}`;
  return has ? `${capital(deck)}: ${deck === "upgrade" ? "adds " : ""}${has}` : capital(deck);
}
