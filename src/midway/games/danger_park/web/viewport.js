// Panning and zooming the park. It is an ordinary scrolling box, whose cells change size.

import { glyph } from "/static/sdk/art.js";
import { el } from "/static/sdk/dom.js";

const SMALLEST = 20; // to show a whole park, however wide
const READABLE = 58; // the least that it shrinks to by itself, unless a choice would be out of sight
const TALLEST = 1.9; // times its width, where a wide park leaves height to spare
const FOR_EXITS = 104; // so that four exits can each be tapped
const ROOMY = 176;
const LARGEST = 260;
const GAP = 0.14; // of a cell
const MARGIN = 8;
const LINE = 36;

/** @type {number | "fit" | null} a cell's size, once the player has chosen it */
let chosen = null;
let [size, tall] = [READABLE, READABLE];
/** @type {Map<number, PointerEvent>} */
const pointers = new Map();
let dragged = 0;

function park() {
  return /** @type {HTMLElement | null} */ (document.querySelector(".park"));
}

/**
 * Custom properties would be neater, but changing one restyles every shape of every picture.
 * @param {HTMLElement} grid
 */
export function spaced(grid) {
  const { rows, columns } = grid.dataset;
  Object.assign(grid.style, {
    gridTemplate: `auto repeat(${rows}, ${tall}px) / auto repeat(${columns}, ${size}px)`,
    gap: `${size * GAP}px`,
    paddingRight: `${MARGIN + size * GAP}px`,
  });
  return grid;
}

export function arrange() {
  const box = park();
  const grid = box?.firstElementChild;
  if (!box || !(grid instanceof HTMLElement)) return;
  const columns = extent(Number(grid.dataset["columns"]), grid.querySelector(".row"));
  const rows = extent(Number(grid.dataset["rows"]), grid.querySelector(".col"));
  // The cards below may be pushed out of view, but no choice may.
  const least = grid.querySelector(".lit") ? rows.cells * SMALLEST + rows.pixels : 0;
  box.style.minHeight = `${Math.max(least, 1.5 * READABLE)}px`;
  const across = (box.clientWidth - columns.pixels) / columns.cells;
  const down = (box.clientHeight - rows.pixels) / rows.cells;
  /** @param {number} width */
  const resize = (width) => {
    size = Math.floor(Math.max(width, SMALLEST));
    tall = Math.floor(Math.min(Math.max(size, down), size * TALLEST, Math.max(size, ROOMY)));
    spaced(grid);
  };
  const fitting = Math.min(ROOMY, across, down);
  if (grid.querySelector(".exit.lit")) return resize(Math.max(FOR_EXITS, fitting));
  if (chosen) return resize(chosen === "fit" ? fitting : chosen);
  const choices = [...grid.querySelectorAll(":scope > :has(.lit), :scope > .lit")];
  /** @type {(room: number, axis: "gridColumnStart" | "gridRowStart") => number} */
  const showing = (room, axis) => {
    const places = choices.map((each) => Number(/** @type {HTMLElement} */ (each).style[axis]));
    const span = extent(Math.max(...places) - Math.min(...places) + 1, null);
    return choices.length ? (room - span.pixels) / span.cells : READABLE;
  };
  const wide = showing(box.clientWidth, "gridColumnStart");
  resize(Math.max(fitting, Math.min(READABLE, wide, showing(box.clientHeight, "gridRowStart"))));
}

/**
 * The room that so many cells take, as a multiple of a cell's size and some pixels more.
 * @param {number} count
 * @param {Element | null} line a button that chooses a line, if there is one in front of them
 */
function extent(count, line) {
  return { cells: count * (1 + GAP) + GAP, pixels: 2 * MARGIN + (line ? LINE : 0) };
}

/** @param {number} factor about the middle of what is in view */
function zoom(factor) {
  const box = park();
  if (!box) return;
  const [width, height] = [box.clientWidth / 2, box.clientHeight / 2];
  const [x, y] = [
    (box.scrollLeft + width) / box.scrollWidth,
    (box.scrollTop + height) / box.scrollHeight,
  ];
  chosen = Math.min(
    LARGEST,
    Math.max(SMALLEST, (typeof chosen === "number" ? chosen : size) * factor),
  );
  arrange();
  box.scrollTo(x * box.scrollWidth - width, y * box.scrollHeight - height);
}

export function zoomButtons() {
  /** @type {[string, string, () => void][]} */
  const controls = [
    ["minus", "Zoom out", () => zoom(1 / 1.3)],
    ["plus", "Zoom in", () => zoom(1.3)],
    ["fit", "Fit the park", () => ((chosen = "fit"), arrange())],
  ];
  const buttons = controls.map(([name, label, act]) => {
    const button = el(
      "button",
      { class: "square", "aria-label": label, title: label },
      glyph(name),
    );
    button.addEventListener("click", act);
    return button;
  });
  return el("div", "zoom", buttons);
}

/** @param {Event} event */
function inPark({ target }) {
  return target instanceof Element && Boolean(target.closest(".park"));
}

addEventListener(
  "wheel",
  (event) => {
    if (event.ctrlKey && inPark(event))
      (event.preventDefault(), zoom(Math.exp(-event.deltaY / 200)));
  },
  { passive: false },
);
addEventListener("pointerdown", (event) => {
  dragged = 0;
  if (inPark(event) && !event.button) pointers.set(event.pointerId, event);
});
addEventListener("pointermove", (event) => {
  const before = pointers.get(event.pointerId);
  if (!before) return;
  const other = [...pointers.values()].find((each) => each !== before);
  const apart = (/** @type {PointerEvent} */ one) =>
    Math.hypot(one.x - (other?.x ?? 0), one.y - (other?.y ?? 0));
  if (other) zoom(apart(event) / (apart(before) || 1));
  else if (event.pointerType === "mouse") park()?.scrollBy(before.x - event.x, before.y - event.y);
  dragged += Math.hypot(before.x - event.x, before.y - event.y);
  pointers.set(event.pointerId, event);
});
for (const kind of /** @type {const} */ (["pointerup", "pointercancel"]))
  addEventListener(kind, (event) => pointers.delete(event.pointerId));
// The end of a drag is no choice.
addEventListener("click", (click) => click.detail && dragged > 12 && click.stopPropagation(), true);
