// Danger Park's cards and small pieces.

import { glyph, icon, illustrated } from "/static/sdk/art.js";
import { capital, el, plural } from "/static/sdk/dom.js";
import { cardFace, tally } from "/static/sdk/pieces.js";

/** @import { Card, Crowd, Ride } from "./facts.js" */
/** @typedef {Ride["exits"][number]} Side */

export const DIRECTIONS = { N: "north", E: "east", S: "south", W: "west" };

/** @type {Record<string, string>} */
const COLOURS = {
  yellow: "Mechanical or Electricity",
  green: "Trash or Pests",
  red: "Oil or Gas",
  blue: "Flood or Vomit",
};

/** @param {Card} card */
export function face(card) {
  const { hazard, exits = [], tag = [], value } = card;
  const arrows = exits.map((side) => el("span", `way ${side}`, glyph("up")));
  return cardFace(card, {
    kind: [
      capital(card.deck),
      ...(card.deck === "ride" ? [capital(hazard ?? ""), ...tag] : []),
    ].join(" · "),
    corner: value !== undefined && `$${value}`,
    traits: [hazard && icon(hazard), ...arrows],
    text: illustrated(textOf(card)),
  });
}

/** @param {Card} card */
export function describe(card) {
  const { name, deck, hazard, exits, value } = card;
  const kind = deck === "ride" ? `${hazard} ride, exits ${sides(exits ?? [])}` : deck;
  return `${name}, ${kind}${value === undefined ? "" : `, $${value}`}. ${textOf(card)}`;
}

/** @param {Card} card */
function textOf({ deck, hazard = "", text }) {
  const cover =
    deck === "insurance" ? `Pays when a ride closes from ${COLOURS[hazard] ?? hazard}.` : "";
  return `${cover} ${text}`.trim();
}

/** @param {Side[]} exits */
export function sides(exits) {
  return exits.map((side) => DIRECTIONS[side]).join(" and ") || "nowhere";
}

const KINDS = /** @type {const} */ (["group", "single", "sick"]);

/** @param {Crowd} patrons */
export function crowd(patrons) {
  return KINDS.filter((kind) => patrons[kind] > 0).map((kind) => tally(kind, patrons[kind]));
}

/** @param {Crowd} patrons */
export function crowdWords(patrons) {
  const present = KINDS.filter((kind) => patrons[kind] > 0);
  const words = present.map((kind) =>
    plural(patrons[kind], kind === "sick" ? "sick patron" : kind),
  );
  return words.join(", ") || "no patrons";
}

/**
 * @param {number} number
 * @param {number} threshold
 * @param {number[]} turned the faces with which it is the other way
 */
export function die(number, threshold, turned = []) {
  const failed = number <= threshold !== turned.includes(number);
  return el("span", failed ? "die failed" : "die", el("b", "", number));
}
