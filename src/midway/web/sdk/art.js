// Icons and pictures. Each sprite is put in the page once, and then used by id.

import { el, svg } from "./dom.js";

/** @import { Child } from "./dom.js" */

/** @param {string} path under /static */
export async function loadSprite(path) {
  const response = await fetch(`/static/${path}`);
  if (!response.ok) throw new Error("The pictures could not be loaded.");
  const sprite = new DOMParser().parseFromString(await response.text(), "image/svg+xml");
  // Hidden, its thousands of shapes are never restyled. That rules out gradients and clip paths.
  document.body.append(el("div", { class: "sprite", hidden: true }, sprite.documentElement));
}

/**
 * The first of these that has been drawn.
 * @param {"icon" | "picture"} sort
 * @param {(string | undefined)[]} names
 */
function drawing(sort, names) {
  const ids = names.map((name) => `${sort}-${name?.toLowerCase().replaceAll(" ", "-")}`);
  const id = ids.find((each) => document.getElementById(each));
  return svg("svg", { class: sort, "aria-hidden": "true" }, id && svg("use", { href: `#${id}` }));
}

/** @param {...string} names */
export function icon(...names) {
  return drawing("icon", names);
}

/**
 * One of the shell's own icons, which take the colour of the text.
 * @param {string} name
 */
export function glyph(name) {
  const element = icon(name);
  element.classList.add("glyph");
  return element;
}

/** @type {Map<string, string>} */
let own = new Map();

/** @param {Record<string, string>} ids of a designer's pictures, by their names */
export function usePictures(ids) {
  own = new Map(Object.entries(ids));
}

/** @param {string | undefined} name */
function ownPicture(name) {
  const id = own.get(name ?? "");
  if (!id) return null;
  const cover = { width: "100%", height: "100%", preserveAspectRatio: "xMidYMid slice" };
  const image = svg("image", { href: `/api/pictures/${id}`, ...cover });
  return svg("svg", { class: "picture", "aria-hidden": "true" }, image);
}

/** @param {{art?: string, deck: string}} card */
export function picture(card) {
  return ownPicture(card.art?.trim()) ?? drawing("picture", [card.art, card.deck]);
}

/**
 * The designer's own back, if there is one. Decks that are shuffled together all show the first.
 * @param {...string} decks
 */
export function ownBack(...decks) {
  return ownPicture(decks.map((deck) => `back-${deck}`).find((name) => own.has(name)));
}

/** @type {Record<string, string>} */
let icons = {};
let pattern = /(?!)/g;

/**
 * @param {Record<string, string>} byWords a game's icons, by a pattern for the words
 * @param {string[]} names of cards and players, inside which no icon goes
 */
export function useIcons(byWords, names = []) {
  const words = Object.keys(byWords).map((each) => `(${each})`);
  const illustrable = new RegExp(`"?\\b(?:${words.join("|") || "(?!)"})\\b`);
  const spared = names
    .filter((name) => (illustrable.exec(name)?.[0] ?? name) !== name)
    .map((name) => name.replace(/[^\w ]/g, (mark) => (mark < "\x7f" ? `\\${mark}` : mark)));
  icons = byWords;
  pattern = new RegExp([...spared, illustrable.source].join("|"), "g");
}

/**
 * Text with an icon before each word that has one. The words stay, so it reads just as printed.
 * @param {string} text
 * @returns {Child[]}
 */
export function illustrated(text) {
  /** @type {Child[]} */
  const parts = [];
  let done = 0;
  for (const found of text.matchAll(pattern)) {
    const name = Object.values(icons)[found.slice(1).findIndex(Boolean)];
    if (!name) continue;
    parts.push(text.slice(done, found.index), el("span", "term", icon(name), found[0]));
    done = found.index + found[0].length;
  }
  return [...parts, text.slice(done)];
}
