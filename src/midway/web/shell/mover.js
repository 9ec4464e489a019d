// Sending a player's moves, each exactly once.

import { call, insist } from "./api.js";

/** @import { Choice, Hint } from "../protocol.js" */
/** @import { Feed } from "./feed.js" */

const DOUBLE_CLICK_MS = 350;

export class Mover {
  byKeyboard = false;
  /** @type {Hint | null} */
  hint = null;
  #answered = 0; // the revision whose answer is on its way
  #clickedAt = 0;
  #id;
  #changed;

  /**
   * @param {string} id
   * @param {() => void} changed
   */
  constructor(id, changed) {
    this.#id = id;
    this.#changed = changed;
  }

  /** @param {Feed} feed */
  waiting(feed) {
    return this.#answered === feed.latest?.revision;
  }

  /**
   * Turns an element into the control for a choice.
   * @template {HTMLElement} E
   * @param {Feed} feed
   * @param {E} element
   * @param {Choice} choice
   */
  control(feed, element, choice) {
    if (!this.waiting(feed)) element.dataset["action"] = choice.action;
    return this.#wire(feed, element, "moves", { action: choice.action });
  }

  /**
   * @param {Feed} feed
   * @param {HTMLElement} element
   */
  undo(feed, element) {
    return this.#wire(feed, element, "undo", {});
  }

  /** @param {Feed} feed */
  async askHint(feed) {
    this.hint = await call(`/tables/${this.#id}/hint`, null, feed.token);
    this.#changed();
  }

  /**
   * @template {HTMLElement} E
   * @param {Feed} feed
   * @param {E} element
   * @param {"moves" | "undo"} route
   * @param {object} body
   */
  #wire(feed, element, route, body) {
    const revision = feed.latest?.revision ?? 0;
    element.toggleAttribute("disabled", this.waiting(feed));
    element.addEventListener("click", async (event) => {
      event.stopPropagation();
      // The server can answer between the two halves of a double click.
      const doubled = event.detail > 1 && Date.now() - this.#clickedAt < DOUBLE_CLICK_MS;
      if (doubled || this.#answered === revision) return;
      this.#clickedAt = Date.now();
      this.byKeyboard = event.detail === 0;
      this.#answered = revision;
      this.#changed();
      try {
        // One id for one answer to one question: from two tabs, it still counts once.
        const sent = { id: `at-${revision}`, revision, ...body };
        await insist(`/tables/${this.#id}/${route}`, sent, feed.token);
      } catch (error) {
        this.#answered = 0;
        this.#changed();
        throw error;
      }
    });
    return element;
  }
}
