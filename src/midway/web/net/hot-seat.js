// The people at this device: nobody, one player, or several who pass it around.

import { call, insist } from "./api.js";
import { Feed } from "./feed.js";
import { notify } from "./notice.js";
import { isHeld, tokens } from "./player.js";
import { newestTable, sitDown, standingAt } from "./seating.js";
import { addSeat, dropSeat, keep, keysFor, linkedToken, linkTab } from "./storage.js";

/** @import { Rematch, Standing } from "../protocol.js" */

const RETRY_MS = 5000;

export class HotSeat {
  /** @type {Feed[]} one a seat */
  players = [];
  /** @type {Standing} */
  #standing = { seats: [], host: null, dealer: null, seen: {} };
  /** @type {Feed | null} */
  #spectator = null;
  /** @type {Feed | null} whose secrets the screen may show */
  #holder = null;
  /** @type {number | undefined} the seat during whose decision the holder has asked to look */
  #lookingDuring;
  #arrival = Promise.resolve();
  #retry = 0;
  #changed;

  /**
   * @param {string} id
   * @param {() => void} changed
   */
  constructor(id, changed) {
    this.id = id;
    this.#changed = changed;
  }

  /** Takes up this browser's seats, now and whenever another tab or device may have got one. */
  async enter() {
    const { sitting } = keysFor(this.id);
    if (sitting) await sitDown(this.id, sitting.name).catch((error) => notify(error.message));
    await this.arrive();
    let known = `${tokens(this.id)}`;
    addEventListener("storage", () => known === (known = `${tokens(this.id)}`) || this.arrive());
    document.addEventListener("visibilitychange", () =>
      document.hidden ? this.looking && this.handTo(null) : this.arrive(),
    );
  }

  arrive() {
    const work = async () => {
      const standing = await standingAt(this.id);
      const { seats, host } = keysFor(this.id);
      clearTimeout(this.#retry);
      if (standing) this.#standing = standing;
      else this.#retry = setTimeout(() => this.arrive(), RETRY_MS);
      if (!standing && !this.players.length)
        this.#standing = { seats, host, dealer: host, seen: {} };
      const linked = linkedToken(this.id);
      // A seat that is lost is left to its own feed, which hears why.
      for (const token of linked ? [linked] : this.#standing.seats)
        if (!this.players.some((player) => player.token === token))
          this.players.push(this.#follow(token));
      this.#changed();
    };
    return (this.#arrival = this.#arrival.then(work, work));
  }

  get host() {
    return this.#standing.host;
  }

  get dealer() {
    return this.#standing.dealer;
  }

  /**
   * How many events a seat's player has been shown, on any device.
   * @param {number} seat
   */
  seen(seat) {
    const [here, elsewhere] = [keysFor(this.id).seen[seat], this.#standing.seen[seat]];
    return here === undefined && !elsewhere ? null : Math.max(here ?? 0, elsewhere ?? 0);
  }

  /** The feed to show. On a shared device, that is a spectator's unless a player acts or looks. */
  get shown() {
    if (this.players.length === 1) return /** @type {Feed} */ (this.players[0]);
    this.#spectator ??= this.#follow(null);
    const holder = this.#holder;
    const asked = holder?.latest?.decision?.seat;
    const done = this.looking ? asked !== this.#lookingDuring : this.#asked(holder) !== holder;
    if (done) [this.#holder, this.#lookingDuring] = [null, undefined];
    return this.#holder ?? this.#spectator;
  }

  get looking() {
    return this.#lookingDuring !== undefined;
  }

  /** The player who must take the device before anything secret is shown. */
  get awaited() {
    const version = this.#spectator?.latest?.version ?? 0;
    const behind = this.players.some((player) => (player.latest?.version ?? 0) > version);
    return this.shown === this.#spectator && !behind ? this.#asked(this.#spectator) : null;
  }

  /** @param {Feed | null} player to act, or else to look until someone else is asked */
  handTo(player) {
    this.#holder = player;
    this.#lookingDuring =
      this.#asked(player) === player ? undefined : player?.latest?.decision?.seat;
    this.#changed();
  }

  /** @param {string} name */
  async sit(name) {
    const had = this.players.length;
    await this.arrive();
    if (!had && this.players.length) return; // from another device, a moment ago
    await sitDown(this.id, name);
    await this.#unlink();
  }

  /** @param {string} token of a seat that was claimed */
  async take(token) {
    addSeat(this.id, token);
    await this.#unlink();
  }

  /** @param {Feed} player */
  async stand(player) {
    this.#drop(player);
    await call(`/tables/${this.id}/stand`, {}, player.token).then(
      () => dropSeat(this.id, `${player.token}`),
      (error) => notify(error.message),
    );
    await this.#unlink();
  }

  /** Everyone here goes on to the next table, where the same tokens hold. */
  async rematch() {
    const seats = this.players.flatMap((player) => player.token ?? []);
    const token = this.host ?? seats[0] ?? null;
    /** @type {Rematch} */
    const { id, host } = await insist(`/tables/${this.id}/rematch`, {}, token);
    const had = keysFor(id);
    keep(id, {
      seats: had.seats.length ? had.seats : keysFor(this.id).seats,
      host: had.host ?? (this.host && !isHeld(this.host) ? this.host : null),
    });
    if (!had.seats.length) linkTab(id, linkedToken(this.id));
    const [newest, table] = await newestTable(id);
    const people = table.seats.filter((seat) => seat.player === "human");
    const ready = people.every((seat) => seat.taken && !seat.away);
    if (host && newest === id && !table.view && ready && people.length === seats.length)
      await call(`/tables/${id}/start`, {}, token);
    location.assign(`/tables/${newest}`);
  }

  /** From now on this tab plays all of the browser's seats. */
  #unlink() {
    linkTab(this.id, null);
    return this.arrive();
  }

  /** @param {Feed | null} feed */
  #asked(feed) {
    const table = feed?.latest;
    const seat = table?.decision?.seat;
    if (seat === undefined || table?.seats[seat]?.away) return null;
    return this.players.find((player) => player.seat === seat) ?? null;
  }

  /** @param {Feed} feed */
  #drop(feed) {
    feed.close();
    this.players = this.players.filter((player) => player !== feed);
    this.#standing.seats = this.#standing.seats.filter((token) => token !== feed.token);
    if (this.#holder === feed) this.#holder = null;
  }

  /** @param {string | null} token */
  #follow(token) {
    /** @type {Feed} */
    const feed = new Feed(this.id, token, () => {
      if (!token) return this.#changed();
      const twin = this.players.find((each) => each !== feed && each.seat === (feed.seat ?? -1));
      if (feed.refusal?.status === 401) this.#lose(feed, token);
      // A seat may have come both as its token and by the cookie.
      else if (twin && twin.latest?.version === feed.latest?.version)
        this.#drop(isHeld(token) ? feed : twin);
      this.#changed();
    });
    return feed;
  }

  /**
   * @param {Feed} feed
   * @param {string} token
   */
  async #lose(feed, token) {
    const { latest, seat } = feed;
    const had = this.players.length;
    this.#drop(feed);
    dropSeat(this.id, token);
    await this.#unlink();
    if (this.players.length >= had) return; // the cookie has it still
    if (!latest) notify("That link has no seat here.");
    else if (latest.claim?.seat === seat) notify("Your seat has gone to another device.");
    else notify(latest.view ? "This device has been signed out." : "Your seat has been freed.");
  }
}
