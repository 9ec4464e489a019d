// What a player asks the server about the position: a hint, the odds, and previews.

import { call } from "../net/api.js";

/** @import { Hint, Odds, Previews } from "../protocol.js" */
/** @import { Feed } from "../net/feed.js" */

/** @typedef {{hint: Hint, odds: Odds, previews: Previews}} Answers */

export class Aids {
  wantsOdds = false;
  /** @type {Map<string, {revision: number, answer: any}>} */
  #asked = new Map();
  #id;

  /** @param {string} id */
  constructor(id) {
    this.#id = id;
  }

  /**
   * The answer for the feed's position, if it has come.
   * @template {keyof Answers} Route
   * @param {Route} route
   * @param {Feed} feed
   * @param {string} query
   * @returns {Answers[Route] | null}
   */
  known(route, feed, query = "") {
    const answer = this.#asked.get(route + query)?.answer;
    return answer && answer.revision === feed.latest?.revision ? answer : null;
  }

  /**
   * Asks once for each position, and says whether that brought something new.
   * @param {keyof Answers} route
   * @param {Feed} feed
   * @param {string} query
   */
  async ask(route, feed, query = "") {
    const asked = { revision: feed.latest?.revision ?? 0, answer: null };
    if (this.#asked.get(route + query)?.revision === asked.revision) return false;
    this.#asked.set(route + query, asked);
    try {
      asked.answer = await call(`/tables/${this.#id}/${route}${query}`, null, feed.token);
    } catch (error) {
      this.#asked.delete(route + query); // to be asked again once the page is back online
      if (route !== "hint") return false;
      throw error;
    }
    return asked.revision === feed.latest?.revision;
  }
}
