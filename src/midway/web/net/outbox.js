// Sending a player's moves, each exactly once.

import { insist } from "./api.js";

/** @import { Snapshot } from "../protocol.js" */
/** @import { Feed } from "./feed.js" */

const DOUBLE_CLICK_MS = 350;

/**
 * One id for one answer to one question: from two tabs, it still counts once.
 * @param {number} revision
 */
function step(revision) {
  return { id: `at-${revision}`, revision };
}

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

  /** The revision that this page's latest move or undo makes. */
  get made() {
    return this.#answered + 1;
  }

  /** @param {Snapshot} table */
  waiting(table) {
    return this.#answered >= table.revision;
  }

  /**
   * @param {Feed} feed
   * @param {string[]} actions for this decision and the seat's next
   * @param {MouseEvent} [click]
   */
  play(feed, actions, click) {
    return this.#send(feed, click, async (revision) => {
      this.#answered = revision + actions.length - 1;
      for (const action of actions) await this.#move(feed, revision++, action);
    });
  }

  /**
   * @param {Feed} feed
   * @param {MouseEvent} click
   * @param {(view: any) => boolean} further whether to take back another step from there
   */
  undo(feed, click, further = () => false) {
    return this.#send(feed, click, async (revision) => {
      await this.#undo(feed, revision);
      /** @type {Snapshot} */
      let table;
      while (
        (table = await insist(`/tables/${this.#id}`, null, feed.token)).undo &&
        further(table.view)
      )
        await this.#undo(feed, (this.#answered = table.revision));
    });
  }

  /**
   * In a sandbox, for the draw or die that is awaited.
   * @param {Feed} feed
   * @param {MouseEvent} [click]
   */
  leaveToLuck(feed, click) {
    return this.#send(feed, click, (revision) =>
      insist(`/tables/${this.#id}/sandbox/luck`, step(revision), feed.token),
    );
  }

  /**
   * On the socket, and if that is lost, as a request that is sent until it is answered.
   * @param {Feed} feed
   * @param {number} revision
   * @param {string} action
   */
  async #move(feed, revision, action) {
    const move = { ...step(revision), action };
    if (!(await feed.move(move))) await insist(`/tables/${this.#id}/moves`, move, feed.token);
  }

  /**
   * @param {Feed} feed
   * @param {number} revision
   */
  #undo(feed, revision) {
    return insist(`/tables/${this.#id}/undo`, step(revision), feed.token);
  }

  /**
   * @param {Feed} feed
   * @param {MouseEvent | undefined} click
   * @param {(revision: number) => Promise<void>} send
   */
  async #send(feed, click, send) {
    // The server can answer between the two halves of a double click.
    const doubled = click && click.detail > 1 && Date.now() - this.#clickedAt < DOUBLE_CLICK_MS;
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
