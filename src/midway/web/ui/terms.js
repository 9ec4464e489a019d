// The words on the cards, explained where they are met.

import { el } from "../sdk/dom.js";

/** @import { Words } from "../sdk/types.js" */

/** @param {Words["terms"]} terms */
export function glossary(terms) {
  const entries = terms.map(({ name, meaning }) => el("p", "", el("b", "", `${name}: `), meaning));
  return entries.length > 0 && el("div", "terms", entries);
}

/**
 * Of the terms that these cards use.
 * @param {Words} words
 * @param {unknown[]} shown
 */
export function explained({ terms }, shown) {
  const texts = shown.flatMap((part) =>
    part instanceof Element ? [...part.querySelectorAll(".text")] : [],
  );
  const said = texts.map((text) => text.textContent).join(" ");
  return glossary(terms.filter(({ pattern }) => new RegExp(`\\b(${pattern})\\b`, "i").test(said)));
}
