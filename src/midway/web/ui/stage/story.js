// The log of what has happened.

import { illustrated } from "../../sdk/art.js";
import { el } from "../../sdk/dom.js";
import { emblem } from "../../sdk/pieces.js";

/** @import { Happening, Snapshot } from "../../protocol.js" */
/** @import { Game } from "../../sdk/types.js" */

export const CHAPTERS = ["turn", "round", "final_round", "first"];

/**
 * Whether an event happened to the seat that is looking.
 * @param {Game} game
 * @param {Happening} event
 * @param {Snapshot} table
 */
export function concerns(game, event, { seat, view }) {
  if (seat === null || CHAPTERS.includes(event.kind)) return false;
  return event["seat"] === seat || event["other"] === seat || !!game.concerns?.(event, view, seat);
}

export class Story {
  /** @type {Happening[]} */
  #told = [];
  #lines = el("ol");
  #game;
  #unread = -1;
  element = el(
    "div",
    { class: "story", tabindex: 0, role: "group", "aria-label": "Log" },
    this.#lines,
  );

  /**
   * @param {Game} game
   * @param {(event: Happening | undefined, tapped: boolean) => void} pointAt where a line happened
   */
  constructor(game, pointAt) {
    this.#game = game;
    /** @param {Event} event */
    const point = ({ target, type }) => {
      const line = target instanceof Element && type !== "mouseleave" && target.closest("li");
      pointAt(this.#told[line ? [...this.#lines.children].indexOf(line) : -1], type === "click");
    };
    for (const kind of ["mouseover", "click"]) this.#lines.addEventListener(kind, point);
    this.#lines.addEventListener("mouseleave", (left) => this.element.offsetParent && point(left));
  }

  /**
   * @param {Happening[]} events all of them, of which only the new ones are drawn
   * @param {Snapshot} table
   */
  show(events, table) {
    while (this.#told.length && this.#told.at(-1) !== events[this.#told.length - 1]) {
      this.#told.pop();
      this.#lines.lastChild?.remove();
    }
    for (const event of events.slice(this.#told.length)) this.#add(event, table);
  }

  /** @param {number} number of the first event that the player had not seen, or -1 */
  mark(number) {
    this.#lines.children[this.#unread]?.classList.remove("unread");
    this.#lines.children[(this.#unread = number)]?.classList.add("unread");
  }

  showMark() {
    this.#lines.children[this.#unread]?.scrollIntoView({ block: "center" });
  }

  latest() {
    return this.#told.findLast((event) => !CHAPTERS.includes(event.kind))?.text ?? "";
  }

  /**
   * @param {Happening} event
   * @param {Snapshot} table
   */
  #add(event, table) {
    const { kind, text = "", seat, revision, undone } = event;
    const look = CHAPTERS.includes(kind)
      ? "chapter"
      : concerns(this.#game, event, table) && "yours";
    const line = el(
      "li",
      { class: look, "data-kind": kind, "data-revision": revision },
      typeof seat === "number" && emblem(seat),
      el("span", "told", illustrated(text)),
    );
    if (undone)
      for (const old of this.#lines.querySelectorAll('li:not([data-kind="undo"]) .told'))
        if (Number(old.parentElement?.dataset["revision"]) >= Number(undone))
          old.replaceChildren(el("del", "", old.textContent));
    line.classList.toggle("unread", this.#told.length === this.#unread);
    this.#told.push(event);
    this.#lines.append(line);
  }
}
