// A game's board, with a panel and the story beside it. Live games and replays both use it.

import { el, fill } from "../shared/dom.js";
import { Story } from "./story.js";

/** @import { Choice, Happening, Snapshot } from "../protocol.js" */
/** @import { Table } from "../shared/pieces.js" */

/**
 * What a folder under games/ provides in its board.js.
 * @typedef {object} Game
 * @property {(view: any, table: Table) => import("../shared/dom.js").Child[]} board
 * @property {(view: any, seat: number) => string} score
 * @property {string[]} RULES in a few lines
 */

/** @typedef {<E extends HTMLElement>(element: E, choice: Choice) => E} Control */

/**
 * @param {string} name
 * @returns {Promise<Game>}
 */
export async function loadGame(name) {
  const folder = `/static/games/${name}`;
  const style = el("link", { rel: "stylesheet", href: `${folder}/board.css` });
  const styled = new Promise((done, fail) => ((style.onload = done), (style.onerror = fail)));
  document.head.append(style);
  return (await Promise.all([import(`${folder}/board.js`), styled]))[0];
}

export class Stage {
  board = el("div", "board");
  panel = el("section", "decision");
  story = new Story();
  element = el("div", "table", this.panel, this.board, this.story.element);

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
  }

  /**
   * @param {Snapshot} snapshot
   * @param {Happening[]} events
   * @param {Control} control
   */
  draw(snapshot, events, control = (element) => element) {
    const table = tableFor(snapshot, control);
    const rules = this.game.RULES.map((rule) => el("li", "", rule));
    const howToPlay = el(
      "details",
      { "data-keep": "rules" },
      el("summary", "", "How to play"),
      el("ul", "rules", rules),
    );
    this.story.show(events);
    keepingPlace(this.board, () =>
      fill(this.board, this.game.board(snapshot.view, table), howToPlay),
    );
    return table;
  }
}

/**
 * @param {Snapshot} snapshot
 * @param {Control} control
 * @returns {Table}
 */
function tableFor(snapshot, control) {
  const options = snapshot.decision?.options ?? [];
  return {
    snapshot,
    name: (seat) => snapshot.seats[seat]?.name ?? "",
    targets: options.map((option) => option.target),
    light(element, fits) {
      const [choice, ...others] = options.filter((option) => fits(option.target));
      if (!choice || others.length) return element;
      element.classList.add("lit");
      element.title = choice.label;
      return control(element, choice);
    },
  };
}

/**
 * Redraws, with each [data-keep] part still open and scrolled as the player left it.
 * @param {HTMLElement} board
 * @param {() => void} redraw
 */
function keepingPlace(board, redraw) {
  const parts = () => /** @type {HTMLElement[]} */ ([...board.querySelectorAll("[data-keep]")]);
  const before = new Map(
    parts().map((part) => [part.dataset["keep"], [part.hasAttribute("open"), part.scrollLeft]]),
  );
  redraw();
  for (const part of parts()) {
    const [open, left] = before.get(part.dataset["keep"]) ?? [false, 0];
    part.toggleAttribute("open", Boolean(open));
    part.scrollLeft = Number(left);
  }
}
