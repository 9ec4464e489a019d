import { loadSprite, useIcons } from "../sdk/art.js";
import { el } from "../sdk/dom.js";

/**
 * Loads a game's folder, and dresses the page for it.
 * @param {string} name
 * @returns {Promise<import("../sdk/types.js").Game>}
 */
export async function loadGame(name) {
  const folder = `games/${name}`;
  const [game, words] = await Promise.all([
    import(`/static/${folder}/game.js`),
    fetch(`/static/${folder}/words.json`).then((response) => response.json()),
    loadStyles(`${folder}/board.css`),
    ...["icons", "pictures"].map((sprite) => loadSprite(`${folder}/${sprite}.svg`)),
  ]);
  useIcons(words.icons);
  return { ...game, words };
}

/** @param {string} path under /static */
export function loadStyles(path) {
  const style = el("link", { rel: "stylesheet", href: `/static/${path}` });
  document.head.append(style);
  return new Promise((done, fail) => ((style.onload = done), (style.onerror = fail)));
}

/** @param {string} name */
export function cover(name) {
  return el("img", { class: "cover", src: `/static/games/${name}/cover.svg`, alt: "" });
}
