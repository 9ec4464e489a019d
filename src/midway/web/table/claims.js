// Asking for a seat whose every key is lost, and answering someone who does.

import { el } from "../sdk/dom.js";
import { call, insist, passing } from "../net/api.js";
import { notify } from "../net/notice.js";
import { newestTable } from "../net/seating.js";
import { keep, keysFor, newSecret } from "../net/storage.js";
import { elapsed } from "../ui/clock.js";
import { openDialog } from "../ui/dialog.js";
import { button } from "../ui/forms.js";

/** @import { Claim, Snapshot } from "../protocol.js" */
/** @import { HotSeat } from "../net/hot-seat.js" */

const AGAIN_MS = 5000;
const HOW =
  "If you still have a device that plays it, use Move to another device there. If not, the whole table is asked, and anyone can refuse.";

export class Claims {
  /** @type {Snapshot | null} */
  #before = null;
  /** @type {HTMLDialogElement | null} */
  #dialog = null;
  #again = 0;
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
    const before = this.#before;
    if (table.version === before?.version) return;
    this.#before = table;
    this.#pursue();
    if (table.claim?.at === before?.claim?.at) return;
    this.#dialog?.close();
    if (!this.#hotSeat.players.length) return;
    const name = table.seats[before?.claim?.seat ?? -1]?.name;
    if (table.claim) notify(`${this.#headline(table, table.claim)}.`);
    else if (table.handovers.length > (before?.handovers.length ?? 0))
      notify(`${name}'s seat has gone to the device that asked for it.`);
    else notify(`${name}'s seat stays where it is.`);
  }

  /**
   * For the bar or the lobby.
   * @param {Snapshot} table
   */
  offer(table) {
    const { id, players } = this.#hotSeat;
    const { claim, seats } = table;
    if (claim && this.#voters(claim).length)
      return button(this.#headline(table, claim), () => this.#judge(table, claim), "primary");
    if (claim && (players.length || keysFor(id).claim))
      return button("A seat is asked for", () => this.#judge(table, claim));
    const onward = async () => location.assign(`/tables/${(await newestTable(id))[0]}`);
    if (table.next) return !players.length && button("Go to the rematch", onward);
    const held = seats.some((seat) => seat.player === "human" && seat.taken);
    return held && !players.length && button("I have lost my seat", () => this.#choose(table));
  }

  /** @param {Claim} claim */
  #voters({ agreed }) {
    return this.#hotSeat.players.filter(({ seat }) => seat !== null && !agreed.includes(seat));
  }

  /**
   * @param {Snapshot} table
   * @param {Claim} claim
   */
  #headline({ seats }, { seat }) {
    const { players } = this.#hotSeat;
    const own = players.length === 1 && players[0]?.seat === seat;
    return `Someone asks for ${own ? "your" : `${seats[seat]?.name}'s`} seat`;
  }

  /** @param {Snapshot} table */
  #choose({ seats }) {
    const choices = seats.map(({ name, player, taken }, seat) => {
      const ask = async () => {
        keep(this.#hotSeat.id, { claim: { seat, id: newSecret() } });
        dialog.close();
        if (await this.#pursue()) notify("The table has been asked. Tell them that it is you.");
      };
      return player === "human" && taken && button(`I am ${name}`, ask);
    });
    /** @type {HTMLDialogElement} */
    const dialog = openDialog("Which seat is yours?", el("p", "", HOW), el("div", "row", choices));
  }

  /** The server grants a claim only when it is asked again. Says whether it is still open. */
  async #pursue() {
    const { id } = this.#hotSeat;
    const { claim } = keysFor(id);
    clearTimeout(this.#again);
    if (!claim) return false;
    const { token, status, message } = await call(`/tables/${id}/claims`, claim).catch((e) => e);
    if (!token && (status === undefined || passing(status))) {
      clearTimeout(this.#again);
      this.#again = setTimeout(() => this.#pursue(), AGAIN_MS);
      return status === undefined;
    }
    keep(id, { claim: undefined });
    notify(token ? "" : message);
    if (token) await this.#hotSeat.take(token);
    this.#changed();
    return false;
  }

  /**
   * @param {Snapshot} table
   * @param {Claim} claim
   */
  #judge(table, claim) {
    const { id, players } = this.#hotSeat;
    const name = table.seats[claim.seat]?.name;
    notify("");
    /** @param {boolean} agrees */
    const answer = (agrees) => async () => {
      this.#dialog?.close();
      for (const { token } of agrees ? this.#voters(claim) : players.slice(0, 1))
        await insist(`/tables/${id}/verdict`, { at: claim.at, agrees }, token);
    };
    const stake = `They say that they are ${name}, on another device. They would see that seat's secrets, and every device that has it now would lose it. Agree only if ${name} has told you so.`;
    const own = keysFor(id).claim;
    const withdraw = async () => {
      keep(id, { claim: undefined });
      await insist(`/tables/${id}/claims`, { ...own, withdrawn: true });
    };
    this.#dialog = openDialog(
      this.#headline(table, claim),
      players.length > 0 && el("p", "", stake),
      el("p", "", this.#progress(table, claim)),
      own && button("Withdraw my request", withdraw),
      players.length > 0 &&
        el(
          "div",
          "row",
          button("Refuse", answer(false)),
          this.#voters(claim).length > 0 && button("Agree", answer(true)),
        ),
    );
  }

  /**
   * @param {Snapshot} table
   * @param {Claim} claim
   */
  #progress({ seats }, { seat, awaited, ripe_at }) {
    const left = (ripe_at ?? 0) - Date.now() / 1000 - this.#hotSeat.shown.skew;
    if (ripe_at === null)
      return `Still to agree: ${awaited.map((each) => seats[each]?.name).join(", ")}.`;
    if (left <= 0)
      return `It changes hands once whoever asked has this page open, and no other device has ${seats[seat]?.name}'s seat on screen.`;
    return `Too few can vouch for it, so whoever has the seat now gets time to refuse. It changes hands in ${elapsed(left)}.`;
  }
}
