// Who is here: nudging someone who may have gone, and coming back.

import { el } from "../sdk/dom.js";
import { insist } from "../net/api.js";
import { button } from "../ui/forms.js";

/** @import { Snapshot } from "../protocol.js" */
/** @import { HotSeat } from "../net/hot-seat.js" */

const PATIENCE_MS = 15_000; // before the page asks whether someone has gone

export class Presence {
  #version = 0; // of the table that is being waited on
  #stalled = false;
  #patience = 0;
  #hotSeat;
  #changed;

  /**
   * @param {HotSeat} hotSeat
   * @param {() => void} changed
   */
  constructor(hotSeat, changed) {
    this.#hotSeat = hotSeat;
    this.#changed = changed;
  }

  /** @param {Snapshot} table */
  watch(table) {
    if (table.version === this.#version) return;
    [this.#version, this.#stalled] = [table.version, false];
    clearTimeout(this.#patience);
    if (this.#elsewhere(table))
      this.#patience = setTimeout(() => ((this.#stalled = true), this.#changed()), PATIENCE_MS);
  }

  /**
   * For the bar.
   * @param {Snapshot} table
   */
  offer(table) {
    const { host, players } = this.#hotSeat;
    if (!host && !players.length)
      return [remark("You are watching. Playing takes a private link.")];
    return [...this.#comingBack(table), this.#nudging(table)];
  }

  /** @param {Snapshot} table */
  #comingBack(table) {
    const { id, players } = this.#hotSeat;
    return players.flatMap(({ seat, token }) => {
      const { away, name } = table.seats[seat ?? -1] ?? {};
      const back = () => insist(`/tables/${id}/presence`, { away: false }, token);
      const whose = players.length > 1 ? `${name}'s` : "your";
      if (away) return button(`Take ${whose} seat back`, back, "primary");
      return nudged(table) && seat === table.decision?.seat
        ? button("Still here", back, "primary")
        : [];
    });
  }

  /** @param {Snapshot} table */
  #nudging(table) {
    const { id, host } = this.#hotSeat;
    const name = this.#elsewhere(table)?.name;
    if (!name) return null;
    if (nudged(table)) return remark(`Unless ${name} answers in time, a bot stands in.`);
    if (!this.#stalled || table.deadline !== null) return null;
    if (!host) return remark(`Has ${name} gone? The host can let a bot stand in.`);
    const nudge = () => insist(`/tables/${id}/nudge`, { revision: table.revision }, host);
    return button(`Has ${name} gone? Nudge, then let a bot stand in`, nudge);
  }

  /**
   * The person who is being asked, if they are at another device.
   * @param {Snapshot} table
   */
  #elsewhere({ decision, seats }) {
    const asked = seats[decision?.seat ?? -1];
    const here = this.#hotSeat.players.some(({ seat }) => seat === decision?.seat);
    return asked?.player === "human" && !asked.away && !here ? asked : null;
  }
}

/** @param {Snapshot} table */
function nudged({ timer, deadline }) {
  return timer === null && deadline !== null;
}

/** @param {string} words */
function remark(words) {
  return el("small", "quiet remark", words);
}
