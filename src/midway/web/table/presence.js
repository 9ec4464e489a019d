// Who is here: nudging someone who may have gone, and coming back.

import { el } from "../sdk/dom.js";
import { insist } from "../net/api.js";
import { button } from "../ui/forms.js";
import { notifyButton } from "./alerts.js";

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
   * The seats whose people are looking, or null if nobody plays at another device.
   * @param {Snapshot} table
   */
  here({ seats }) {
    const { players, shown } = this.#hotSeat;
    const people = seats.filter((seat) => seat.player === "human");
    const own = players.flatMap(({ seat }) => seat ?? []);
    return people.length > players.length ? [...new Set([...own, ...shown.here])].sort() : null;
  }

  /**
   * Whether the table waits for someone who is not looking at it.
   * @param {Snapshot} table
   */
  gone(table) {
    return this.#elsewhere(table) && !this.here(table)?.includes(table.decision?.seat ?? -1);
  }

  /**
   * For the bar.
   * @param {Snapshot} table
   */
  offer(table) {
    const { host, players } = this.#hotSeat;
    if (!host && !players.length) return [remark("You are watching.")];
    const waiting = this.gone(table) && notifyButton(this.#changed);
    return [...this.#comingBack(table), this.#nudging(table) || waiting];
  }

  /** @param {Snapshot} table */
  #comingBack(table) {
    const { id, players } = this.#hotSeat;
    return players.flatMap(({ seat, token }) => {
      const { away, name } = table.seats[seat ?? -1] ?? {};
      const back = () => {
        this.#hotSeat.handTo(null); // whoever pressed it is not the one whose cards were up
        return insist(`/tables/${id}/presence`, { away: false }, token);
      };
      const whose = players.length > 1 ? `${name}'s` : "your";
      if (away) return button(`Take ${whose} seat back`, back, "primary");
      return nudged(table) && seat === table.decision?.seat
        ? button("Still here", back, "primary")
        : [];
    });
  }

  /** @param {Snapshot} table */
  #nudging(table) {
    const { id, host, players } = this.#hotSeat;
    const name = this.#elsewhere(table)?.name;
    if (!name) return null;
    if (nudged(table)) return remark(`Unless ${name} answers in time, a bot stands in.`);
    if (!this.#stalled || table.deadline !== null) return null;
    const token = players[0]?.token ?? host;
    const nudge = () => insist(`/tables/${id}/nudge`, { revision: table.revision }, token);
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
