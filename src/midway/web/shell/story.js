// The log of what has happened.

import { el } from "../shared/dom.js";

/** @import { Happening } from "../protocol.js" */

const LATEST = 2;

export class Story {
  /** @type {Happening[]} */
  #told = [];
  #lines = el("ol");
  element = el(
    "section",
    "story",
    el("h2", "", "Log"),
    el("div", { class: "scroll", tabindex: 0, role: "group", "aria-label": "Log" }, this.#lines),
  );

  /** @param {Happening[]} events all of them, of which only the new ones are drawn */
  show(events) {
    while (this.#told.length && this.#told.at(-1) !== events[this.#told.length - 1]) {
      this.#told.pop();
      this.#lines.lastChild?.remove();
    }
    for (const event of events.slice(this.#told.length)) this.#add(event);
  }

  latest() {
    return this.#told
      .slice(-LATEST)
      .map((event) => event.text)
      .join(" ");
  }

  /** @param {Happening} event */
  #add(event) {
    const { kind, text, seat, revision, undone } = event;
    const line = el("li", { "data-kind": kind, "data-revision": revision }, text);
    if (seat !== undefined) line.classList.add(`seat-${seat}`);
    if (undone)
      for (const old of this.#lines.querySelectorAll(`[data-revision="${undone}"]`))
        old.replaceChildren(el("del", "", old.textContent));
    this.#told.push(event);
    this.#lines.append(line);
  }
}
