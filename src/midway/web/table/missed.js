// What happened since a player last looked: a short account, a mark in the log, and a replay.

import { illustrated } from "../sdk/art.js";
import { el, plural } from "../sdk/dom.js";
import { call } from "../net/api.js";
import { keep, keysFor } from "../net/storage.js";
import { CHAPTERS, concerns } from "../ui/stage/story.js";

/** @import { Frame as Step, Happening } from "../protocol.js" */
/** @import { HotSeat } from "../net/hot-seat.js" */
/** @import { Outbox } from "../net/outbox.js" */
/** @import { Frame, Stage } from "../ui/stage/stage.js" */

const MOST_LINES = 3;
const ABOUT_SEATS = ["stand_in", "handover"];

export class Missed {
  /** @type {{seat: number, from: number, to: number} | null} events that await the player's OK */
  #span = null;
  /** @type {Map<number, number>} by seat, the events that this page has shown */
  #shown = new Map();
  #hotSeat;
  #stage;
  #outbox;

  /**
   * @param {HotSeat} hotSeat
   * @param {Stage} stage
   * @param {Outbox} outbox
   */
  constructor(hotSeat, stage, outbox) {
    this.#outbox = outbox;
    this.#hotSeat = hotSeat;
    this.#stage = stage;
    document.addEventListener("visibilitychange", () => document.hidden && this.#report());
  }

  /**
   * Notes that a frame is on show, and gives the events that its seat had not seen.
   * @param {Frame} frame
   * @param {boolean} returning whether the player has not been watching
   */
  see({ snapshot: { seat, seats }, events }, returning) {
    if (this.#span?.seat !== seat) this.#span = null;
    if (seat === null || document.hidden) return [];
    // Someone who opens a game against bots has missed nothing, even if the bots have begun.
    const alone = seats.filter(({ player }) => player === "human").length < 2;
    const seen = this.#hotSeat.seen(seat) ?? (alone ? events.length : 0);
    const fresh = events.slice(Math.max(seen, this.#shown.get(seat) ?? 0));
    // Nobody has missed the deal, or a move of their own whose answer was slow to come.
    const known = this.#hotSeat.players.length > 1 ? 1 : this.#outbox.made;
    const news = fresh.filter(({ revision }) => revision > known);
    const stoodIn = this.#span && news.some(({ kind }) => ABOUT_SEATS.includes(kind));
    if ((returning || stoodIn) && news.some((event) => this.#untold(event))) {
      const from = this.#span?.from ?? news[0]?.number ?? 0;
      this.#span = { seat, from, to: events.length };
      this.#stage.story.mark(from);
    }
    this.#shown.set(seat, events.length);
    this.#store(seat);
    return fresh;
  }

  /** The player has read the account, or has moved. */
  settle() {
    const seat = this.#span?.seat;
    this.#span = null;
    if (seat !== undefined) this.#store(seat);
  }

  /** @param {Frame} frame */
  account({ snapshot, events }) {
    if (!this.#span) return null;
    const { game } = this.#stage;
    const all = events.slice(this.#span.from, this.#span.to);
    const undone = all.map((event) => event["undone"]);
    const told = all.filter(
      ({ kind, revision }) => ![...CHAPTERS, "undo"].includes(kind) && !undone.includes(revision),
    );
    /** @param {Happening} event */
    const weight = (event) =>
      4 * Number(ABOUT_SEATS.includes(event.kind)) +
      2 * Number(concerns(game, event, snapshot)) +
      Number(game.NOTABLE.includes(event.kind));
    const chosen = told.toSorted((a, b) => weight(a) - weight(b)).slice(-MOST_LINES);
    const lines = (told.length ? told.filter((each) => chosen.includes(each)) : all.slice(-1)).map(
      ({ text = "" }) => el("li", "", illustrated(text)),
    );
    const more = told.length - lines.length;
    const turns = all.filter(({ kind, seat }) => kind === "turn" && seat !== snapshot.seat).length;
    return [
      el("h2", "", "Since you looked", turns > 1 && `: ${turns} turns`),
      el("ul", "", lines),
      more > 0 && el("small", "quiet", `And ${plural(more, "more line")} in the log.`),
    ];
  }

  /**
   * The position that was last seen, and each step from there.
   * @param {Frame} frame
   * @returns {Promise<Frame[]>}
   */
  async steps({ events }) {
    const from = this.#span?.from ?? 0;
    // An undo, and the move that it took back, are revisions but not steps.
    const undos = events.slice(0, from).filter((event) => event.kind === "undo").length;
    const after = (events[from]?.revision ?? 1) - 1 - 2 * undos;
    const { id, shown } = this.#hotSeat;
    /** @type {Step[]} */
    const steps = await call(`/tables/${id}/missed?after=${after}`, null, shown.token);
    return steps.map((snapshot) => ({
      snapshot,
      events: events.slice(0, (snapshot.events.at(-1)?.number ?? from) + 1),
      changes: snapshot.events,
    }));
  }

  /**
   * People who share a device have watched it together, so each is told only of their own affairs.
   * @param {Happening} event
   */
  #untold(event) {
    const { players, shown } = this.#hotSeat;
    return players.length < 2 || (shown.latest && concerns(this.#stage.game, event, shown.latest));
  }

  /** @param {number} seat */
  #store(seat) {
    const { id } = this.#hotSeat;
    const seen = this.#span?.from ?? this.#shown.get(seat) ?? 0;
    keep(id, { seen: { ...keysFor(id).seen, [seat]: seen } });
  }

  #report() {
    const { id, players } = this.#hotSeat;
    for (const { seat, token } of players) {
      const seen = this.#hotSeat.seen(seat ?? -1);
      if (seen) call(`/tables/${id}/looked`, { seen }, token).catch(() => {});
    }
  }
}
