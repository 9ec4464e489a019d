// Sending a player's moves, each exactly once.

import { insist } from "./api.js";

/** @import { Snapshot } from "../protocol.js" */
/** @import { Feed } from "./feed.js" */

const DOUBLE_CLICK_MS = 350;

export class Outbox {
  #answered = 0; // the latest revision that has an answer on its way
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

  /** @param {Snapshot} table */
  waiting(table) {
    return this.#answered >= table.revision;
  }

  /**
   * @param {Feed} feed
   * @param {string[]} actions for this decision and the seat's next
   * @param {MouseEvent} click
   */
  play(feed, actions, click) {
    return this.#send(feed, click, async (revision) => {
      this.#answered = revision + actions.length - 1;
      for (const action of actions) await this.#post(feed, "moves", revision++, action);
    });
  }

  /**
   * @param {Feed} feed
   * @param {MouseEvent} click
   * @param {(view: any) => boolean} further whether to take back another step from there
   */
  undo(feed, click, further = () => false) {
    return this.#send(feed, click, async (revision) => {
      await this.#post(feed, "undo", revision);
      /** @type {Snapshot} */
      let table;
      while (
        (table = await insist(`/tables/${this.#id}`, null, feed.token)).undo &&
        further(table.view)
      )
        await this.#post(feed, "undo", (this.#answered = table.revision));
    });
  }

  /**
   * One id for one answer to one question: from two tabs, it still counts once.
   * @param {Feed} feed
   * @param {"moves" | "undo"} route
   * @param {number} revision
   * @param {string} [action]
   */
  #post(feed, route, revision, action) {
    const sent = { id: `at-${revision}`, revision, action };
    return insist(`/tables/${this.#id}/${route}`, sent, feed.token);
  }

  /**
   * @param {Feed} feed
   * @param {MouseEvent} click
   * @param {(revision: number) => Promise<void>} send
   */
  async #send(feed, click, send) {
    // The server can answer between the two halves of a double click.
    const doubled = click.detail > 1 && Date.now() - this.#clickedAt < DOUBLE_CLICK_MS;
    if (doubled || !feed.latest || this.waiting(feed.latest)) return;
    this.#clickedAt = Date.now();
    this.#answered = feed.latest.revision;
    const sending = send(this.#answered);
    this.#changed();
    try {
      await sending;
    } catch (error) {
      this.reset();
      this.#changed();
      throw error;
    }
  }

  reset() {
    this.#answered = 0;
  }
}
