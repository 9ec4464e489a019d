// A table for a big screen: what a spectator sees, large, and the QR code while seats are free.

import { el, fill } from "../sdk/dom.js";
import { chip, emblem } from "../sdk/pieces.js";
import { cover } from "../ui/games.js";
import { invitation } from "../ui/share.js";
import { seriesScore } from "../ui/stage/standings.js";

/** @import { Snapshot } from "../protocol.js" */
/** @import { Feed } from "../net/feed.js" */

const LINGER_MS = 8000; // on the standings, before it follows the players to their rematch

/** @param {string} id */
export function televisionLink(id) {
  return el("a", { class: "button", href: `/tables/${id}?tv`, target: "_blank" }, "Show on a TV");
}

export class Television {
  #seats = el("div", "stack");
  #invitation;
  #leaving = 0;

  /** @param {string} id */
  constructor(id) {
    this.#invitation = invitation(id, "Scan the code, or go to");
    this.element = el("div", "foyer", this.#seats, this.#invitation);
    document.documentElement.classList.add("tv");
    const stayAwake = () => navigator.wakeLock?.request().catch(() => {});
    document.addEventListener("visibilitychange", stayAwake);
    stayAwake();
  }

  /** @param {Snapshot} table */
  follow({ next }) {
    if (next) this.#leaving ||= setTimeout(() => location.replace(`/tables/${next}?tv`), LINGER_MS);
  }

  /** @param {Feed} feed of a table that is not dealt yet */
  draw({ latest: table, here }) {
    if (!table) return;
    const seats = table.seats.map(({ name, taken }, seat) =>
      el(
        "li",
        `seat seat-${seat}`,
        el("div", "player-head", emblem(seat), el("h3", "", name)),
        here.includes(seat) ? chip("good", "here") : !taken && chip("", "free"),
      ),
    );
    this.#invitation.hidden = table.seats.every((seat) => seat.taken);
    fill(
      this.#seats,
      cover(table.game),
      el("h1", "", table.title),
      table.series && el("p", "", seriesScore(table)),
      el("ol", "seats", seats),
      this.#invitation.hidden && el("p", "", "Waiting for the deal."),
    );
  }
}
