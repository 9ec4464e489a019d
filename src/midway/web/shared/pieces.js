// The pieces that every board is made of.

import { el } from "./dom.js";

/** @import { Child } from "./dom.js" */
/** @import { Snapshot } from "../protocol.js" */

/**
 * @typedef {object} Card
 * @property {string} name
 * @property {string} deck
 * @property {string} text
 * @property {string} flavor
 */

/**
 * What a board is given. It holds no rules: each option names its target, and `light` turns an
 * element into the control for the option that `fits`.
 * @typedef {object} Table
 * @property {Snapshot} snapshot
 * @property {(seat: number) => string} name
 * @property {Record<string, any>[]} targets of the options on offer
 * @property {<E extends HTMLElement>(element: E, fits: (target: Record<string, any>) => boolean) => E} light
 */

/**
 * @param {Card} card
 * @param {Child} corner
 * @param {...(Child | Child[])} details
 */
export function cardFace(card, corner, ...details) {
  return el(
    "div",
    `card ${card.deck}`,
    el("div", "card-head", el("strong", "", card.name), corner && el("span", "corner", corner)),
    ...details,
    card.text && el("p", "card-text", card.text),
    card.flavor && el("p", "flavor", card.flavor),
  );
}

/**
 * @param {string} kind
 * @param {...Child} words
 */
export function chip(kind, ...words) {
  return el("span", `chip ${kind}`, ...words);
}

/** @param {(Child | Child[])[]} children */
export function chips(...children) {
  return el("div", "chips", ...children);
}

/**
 * @param {string} label
 * @param {Child} value
 */
export function stat(label, value) {
  return el("span", "stat", el("span", "", label), el("b", "", value));
}

/**
 * Everyone's score at a glance.
 * @param {Table} table
 * @param {(seat: number) => Child} score
 */
export function scores(table, score) {
  return table.snapshot.seats.map(({ name }, seat) => {
    const element = stat(name, score(seat));
    element.classList.add("standing", `seat-${seat}`);
    return element;
  });
}

/**
 * @param {string} heading
 * @param {...(Child | Child[])} children
 */
export function section(heading, ...children) {
  return el("section", "", el("h2", "", heading), ...children);
}

/**
 * A pile that opens on request, and stays open while the board is redrawn.
 * @param {string} label
 * @param {HTMLElement[]} cards
 */
export function pile(label, cards) {
  const summary = el("summary", "", `${label} (${cards.length})`);
  return el("details", { "data-keep": label }, summary, el("div", "cards", cards));
}

/**
 * @param {Table} table
 * @param {number} seat
 * @param {Child} score
 * @param {...(Child | Child[])} children
 */
export function playerPanel(table, seat, score, ...children) {
  const { snapshot } = table;
  const active = !snapshot.result && snapshot.view?.["active"] === seat;
  const name = el("h3", "", table.name(seat));
  const notes = [
    snapshot.seat === seat && chip("", "you"),
    active && chip("turn", "their turn"),
    snapshot.seats[seat]?.away && chip("", "a bot stands in"),
  ];
  if (active && snapshot.seat === seat) notes[1] = chip("turn", "your turn");
  const head = el("div", "player-head", name, notes, el("b", "score", score));
  table.light(head, (target) => Object.keys(target).length === 1 && target["other"] === seat);
  return el("div", `player seat-${seat}`, head, ...children);
}
