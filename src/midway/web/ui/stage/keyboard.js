// Each part of a board is one stop for Tab, with the arrow keys inside it. And a few shortcuts.

import { el } from "../../sdk/dom.js";

const PARTS = ".zone, .scores";
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const KEYS = {
  Tab: "the next part of the board",
  Arrows: "the next piece in that part",
  C: "the next choice",
  U: "undo",
  H: "a hint",
  O: "the odds",
  R: "the rules and cards",
  Escape: "skip to the present, or drop what is picked",
};

/** @param {Element} part */
function piecesIn(part) {
  return [...part.querySelectorAll("button")].filter((button) => button.offsetParent);
}

/** @param {Element} surface */
export function placeStops(surface) {
  for (const part of surface.querySelectorAll(PARTS)) {
    const pieces = piecesIn(part);
    const focused = pieces.find((piece) => piece === document.activeElement);
    const stop = focused ?? pieces.find((piece) => piece.matches(".lit")) ?? pieces[0];
    for (const piece of pieces) piece.tabIndex = piece === stop ? 0 : -1;
    for (const box of part.querySelectorAll(".scroller"))
      box.setAttribute("tabindex", box.contains(stop ?? null) ? "-1" : "0");
  }
}

/** @param {Element} table */
export function listenToKeys(table) {
  table.addEventListener("focusin", () => placeStops(table));
  addEventListener("keydown", (press) => {
    const busy = press.target instanceof Element && press.target.closest("dialog, input, select");
    if (busy || press.ctrlKey || press.metaKey || press.altKey) return;
    const [way, letter] = [ARROWS[press.key], press.key.toUpperCase()];
    const next = way ? beside(way) : letter === "C" ? nextChoice(table) : null;
    if (next) (press.preventDefault(), next.focus());
    const buttons = [...document.querySelectorAll("button")];
    buttons.find((button) => button.getAttribute("aria-keyshortcuts") === letter)?.click();
  });
}

/** @param {Element} table */
function nextChoice(table) {
  const choices = [...table.querySelectorAll("button")].filter((each) => each.dataset["action"]);
  return choices[
    (choices.findIndex((each) => each === document.activeElement) + 1) % choices.length
  ];
}

/**
 * The nearest piece that way. Sideways, a row goes on into the next, so every piece is reached.
 * @param {[number, number]} way
 */
function beside([right, down]) {
  const part = document.activeElement?.closest(PARTS);
  const pieces = part ? piecesIn(part) : [];
  const at = pieces.findIndex((piece) => piece === document.activeElement);
  const from = pieces[at]?.getBoundingClientRect();
  if (!from || !down) return from && pieces[at + right];
  const distance = (/** @type {Element} */ piece) => {
    const { x, y } = piece.getBoundingClientRect();
    const ahead = (y - from.y) * down;
    return ahead > from.height / 3 ? ahead + 2 * Math.abs(x - from.x) : Infinity;
  };
  const nearest = pieces.toSorted((a, b) => distance(a) - distance(b))[0];
  return nearest && distance(nearest) < Infinity ? nearest : pieces[at + down];
}

export function keyList() {
  const keys = Object.entries(KEYS).map(([key, does]) =>
    el("p", "", el("b", "", `${key}: `), does),
  );
  return el("details", "", el("summary", "", "With a keyboard"), el("div", "terms", keys));
}
