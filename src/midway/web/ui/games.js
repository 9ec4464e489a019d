import { loadSprite } from "../sdk/art.js";
import { el } from "../sdk/dom.js";

/**
 * Loads a game's folder, and dresses the page for it.
 * @param {string} name
 * @returns {Promise<import("../sdk/types.js").Game>}
 */
export async function loadGame(name) {
  const style = el("link", { rel: "stylesheet", href: `/static/games/${name}/board.css` });
  const styled = new Promise((done, fail) => ((style.onload = done), (style.onerror = fail)));
  const sprites = ["icons", "pictures"].map((sprite) => loadSprite(`games/${name}/${sprite}.svg`));
  document.head.append(style);
  return (await Promise.all([import(`/static/games/${name}/game.js`), styled, ...sprites]))[0];
}

/** @param {string} name */
export function cover(name) {
  return el("img", { class: "cover", src: `/static/games/${name}/cover.svg`, alt: "" });
}
