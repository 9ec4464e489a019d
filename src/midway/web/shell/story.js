// The log of what has happened.

import { el } from "../shared/dom.js";

/** @import { Happening } from "../protocol.js" */

const LATEST = 2;

export class Story {
  #lines = el("ol");
  element = el(
    "section",
    "story",
    el("h2", "", "Log"),
    el("div", { class: "scroll", tabindex: 0, role: "group", "aria-label": "Log" }, this.#lines),
  );

  /** @param {Happening[]} events */
  add(events) {
    for (const { kind, text, seat } of events) {
      const line = el("li", { "data-kind": kind }, text);
      if (seat !== undefined) line.classList.add(`seat-${seat}`);
      this.#lines.append(line);
    }
  }

  latest() {
    return [...this.#lines.children]
      .slice(-LATEST)
      .map((line) => line.textContent)
      .join(" ");
  }
}
