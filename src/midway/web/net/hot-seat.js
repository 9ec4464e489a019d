// The people at this device: nobody, one player, or several who pass it around.

import { call, insist } from "./api.js";
import { Feed } from "./feed.js";
import { addSeat, dropSeat, keep, keysFor, seatTokens } from "./storage.js";
import { notify } from "./notice.js";

/** @import { Rematch, SeatTaken, Snapshot } from "../protocol.js" */

/**
 * @param {string} id
 * @param {string} name
 */
export async function sitDown(id, name) {
  /** @type {SeatTaken} */
  const { token } = await call(`/tables/${id}/seats`, { name });
  addSeat(id, token);
  return token;
}

export class HotSeat {
  /** @type {Feed[]} one a seat */
  players;
  /** @type {Feed | null} */
  #spectator = null;
  /** @type {Feed | null} whose secrets the screen may show */
  #holder = null;
  #changed;

  /**
   * @param {string} id
   * @param {() => void} changed
   */
  constructor(id, changed) {
    this.id = id;
    this.#changed = changed;
    this.players = seatTokens(id).map((token) => this.#follow(token));
  }

  get host() {
    return keysFor(this.id).host;
  }

  /** The feed to show. Between two players of one device, that is a spectator's. */
  get shown() {
    if (this.players.length === 1) return /** @type {Feed} */ (this.players[0]);
    this.#spectator ??= this.#follow(null);
    const next = this.#asked(this.#holder);
    if (this.#holder?.latest?.result || (next && next !== this.#holder)) this.#holder = null;
    return this.#holder ?? this.#spectator;
  }

  /** The player who must take the device before anything secret is shown. */
  get awaited() {
    const version = this.#spectator?.latest?.version ?? 0;
    const behind = this.players.some((player) => (player.latest?.version ?? 0) > version);
    return this.shown === this.#spectator && !behind ? this.#asked(this.#spectator) : null;
  }

  /** @param {Feed | null} player */
  handTo(player) {
    this.#holder = player;
    this.#changed();
  }

  /** @param {string} name */
  async sit(name) {
    this.players.push(this.#follow(await sitDown(this.id, name)));
  }

  /** Everyone here goes on to the next table, with the tokens that they have. */
  async rematch() {
    const seats = this.players.flatMap((player) => player.token ?? []);
    const token = this.host ?? seats[0] ?? null;
    /** @type {Rematch} */
    const { id, host } = await insist(`/tables/${this.id}/rematch`, {}, token);
    keep(id, { seats, host: host ? token : null });
    /** @type {Snapshot} */
    const table = await call(`/tables/${id}`);
    const before = this.shown.latest?.seats;
    // A token whose seat the host has freed meanwhile is dealt with at the new table.
    for (const player of this.players)
      if (before?.[player.seat ?? -1]?.away)
        await call(`/tables/${id}/presence`, { away: false }, player.token).catch(() => {});
    const people = table.seats.filter((seat) => seat.player === "human");
    if (host && !table.view && people.length === seats.length)
      await call(`/tables/${id}/start`, {}, token);
    location.assign(`/tables/${id}`);
  }

  /** @param {Feed | null} feed */
  #asked(feed) {
    const table = feed?.latest;
    const seat = table?.decision?.seat;
    if (seat === undefined || table?.seats[seat]?.away) return null;
    return this.players.find((player) => player.seat === seat) ?? null;
  }

  /** @param {string | null} token */
  #follow(token) {
    const feed = new Feed(this.id, token, () => {
      if (token && feed.refusal?.status === 401) {
        dropSeat(this.id, token);
        this.players = this.players.filter((player) => player !== feed);
        notify(feed.latest ? "The host has freed your seat." : "That link has no seat here.");
      }
      this.#changed();
    });
    return feed;
  }
}
