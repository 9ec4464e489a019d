// The log of what has happened.

import { el } from "../shared/dom.js";

/** @import { Happening } from "../protocol.js" */

const LATEST = 2;

export class Story {
  #lines = el("ol", { tabindex: 0, "aria-label": "What has happened" });
  #following = true;
  element = el("section", "story", el("h2", "", "Log"), this.#lines);

  /** @param {Happening[]} events */
  add(events) {
    const lines = this.#lines;
    this.#following = lines.scrollHeight - lines.scrollTop - lines.clientHeight < 60;
    for (const { kind, text, seat } of events) {
      lines.append(el("li", seat === undefined ? kind : `${kind} seat-${seat}`, text));
    }
  }

  /** Keeps the newest line in view, unless the player has scrolled back to read. */
  scroll() {
    if (this.#following) this.#lines.scrollTop = this.#lines.scrollHeight;
  }

  latest() {
    return [...this.#lines.children]
      .slice(-LATEST)
      .map((line) => line.textContent)
      .join(" ");
  }
}
