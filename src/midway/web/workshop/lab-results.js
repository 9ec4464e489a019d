// What the bots' games have shown so far.

import { el, svg } from "../sdk/dom.js";

/** @import { CardEffect, RunResults } from "../protocol.js" */

const FEW_GAMES = 100; // before which a run's findings on the game would only flicker
const LEAST_REACH = 0.1; // of the bars, either side of no effect

/** @param {number} share */
function points(share) {
  const rounded = Math.round(100 * share);
  return `${rounded > 0 ? "+" : rounded < 0 ? "−" : ""}${Math.abs(rounded)}`;
}

/** @param {CardEffect} card */
export function shortEffect({ effect, flag }) {
  if (!effect) return "too little data";
  const half = Math.max(1, Math.round(100 * (Number(effect.interval[1]) - effect.value)));
  return `${points(effect.value)} ±${half}${flag ? ` ${flag}` : ""}`;
}

/** @param {CardEffect} card */
export function effectInWords({ effect, deck, flag }) {
  if (!effect) return "Bots got it, or missed it, in too few games.";
  const change = `${points(effect.value)} points (${effect.interval.map(points).join(" to ")})`;
  const verdict = flag ? `It is clearly ${flag}.` : "It is not flagged.";
  return `Getting it rather than a random ${deck} card moves a bot's chance of winning by ${change}. ${verdict}`;
}

/**
 * @param {RunResults} found
 * @param {{live: boolean, stale: boolean, run: {progress?: number}}} lab
 */
export function results(found, { live, stale, run }) {
  const byName = new Map(found.cards.map((card) => [card.name, card]));
  const leading = found.leading.flatMap((name) => byName.get(name) ?? []);
  const when = !run.progress ? "Your last results" : live ? "Early results" : "Results";
  const games = `${found.games.toLocaleString("en")} games with ${found.players} players`;
  /** @param {string[]} findings */
  const list = (findings) =>
    el(
      "ul",
      "lab-findings",
      findings.map((each) => el("li", "", each)),
    );
  return [
    stale && el("p", "lab-stale", "Out of date: the draft has been edited since this run."),
    el(
      "p",
      "quiet",
      `${when}, from ${games}. Ranges are 95% intervals.`,
      when === "Early results" && " They will narrow, and a flag may come or go.",
    ),
    leading.length > 0 && el("div", "", el("h3", "", found.verdict), effects(leading, live)),
    el("div", "", el("h3", "", leading.length ? "Other cards" : "Cards"), list(found.of_cards)),
    (!live || found.games >= FEW_GAMES) &&
      el("div", "", el("h3", "", "The game"), list(found.of_play)),
  ];
}

/** @type {(cards: CardEffect[], live: boolean) => HTMLElement} */
function effects(cards, live) {
  if (live) cards.sort((a, b) => a.name.localeCompare(b.name)); // so that rows do not jump about
  const ends = cards.flatMap(({ effect }) => effect?.interval.map(Math.abs) ?? []);
  const reach = Math.max(LEAST_REACH, ...ends);
  /** @param {number} [effect] */
  const x = (effect = 0) => `${(50 + (46 * effect) / reach).toFixed(1)}%`;
  const rows = cards.map((card) =>
    el(
      "tr",
      { class: card.flag, title: effectInWords(card) },
      el("th", { scope: "row" }, card.name),
      el("td", "", card.effect && bar(card.effect.interval.map(x), x(card.effect.value))),
      el("td", "", shortEffect(card)),
    ),
  );
  const about = "Points added to a player's chance of winning by getting the card.";
  return el("table", "lab-effects", el("caption", "quiet", about), el("tbody", "", rows));
}

/** @type {(ends: string[], middle: string) => SVGElement} */
function bar([low = "", high = ""], middle) {
  return svg(
    "svg",
    { "aria-hidden": "true" },
    svg("line", { class: "zero", x1: "50%", x2: "50%", y2: "100%" }),
    svg("line", { x1: low, x2: high, y1: "50%", y2: "50%" }),
    svg("circle", { cx: middle, cy: "50%", r: 3 }),
  );
}
