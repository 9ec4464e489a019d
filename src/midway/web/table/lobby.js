// A table before the deal: who sits where, the invitation, and the host's controls.

import { capital, el, fill, keepingFocus } from "../sdk/dom.js";
import { chip, emblem, section } from "../sdk/pieces.js";
import { call } from "../net/api.js";
import { duration, timerField } from "../ui/clock.js";
import { button, field, iconButton, nameInput, onSubmit, select } from "../ui/forms.js";
import { cover } from "../ui/games.js";
import { keepName } from "../net/storage.js";
import { menu } from "../net/menu.js";
import { privateLink, shareLink } from "../ui/share.js";

/** @import { Menu, Snapshot } from "../protocol.js" */
/** @import { HotSeat } from "../net/hot-seat.js" */

export class Lobby {
  element = el("div", "sheet");
  #hotSeat;
  // These outlive a redraw, so that nothing half done is lost when someone else sits down.
  #name = nameInput();
  /** @type {Map<string, HTMLElement>} */
  #parts = new Map();
  /** @type {Menu | null} */
  #menu = null;

  /** @param {HotSeat} hotSeat */
  constructor(hotSeat) {
    this.#hotSeat = hotSeat;
    if (hotSeat.players.length) this.#name.value = "";
  }

  /** @param {Snapshot} table */
  async draw(table) {
    const { id, host, players } = this.#hotSeat;
    this.#menu ??= await menu();
    const free = table.seats.filter((seat) => !seat.taken).length;
    const own = players.length === 1 && players[0]?.token;
    const terms = [
      table.timer && `${duration(table.timer)} a turn`,
      table.hints && "Hints allowed",
      table.own_pack && "The host's own cards",
    ];
    const deal = button("Deal", () => call(`/tables/${id}/start`, {}, host), "primary");
    deal.disabled = free > 0;
    const waiting = free
      ? `Waiting for ${free} more ${free === 1 ? "player" : "players"}.`
      : !host && "Waiting for the host to deal.";
    keepingFocus(this.element, () =>
      fill(
        this.element,
        this.#kept("cover", () => cover(table.game)),
        el("h1", "", table.title),
        terms.some(Boolean) && el("div", "chips", ...terms.map((term) => term && chip("", term))),
        free > 0 && !players.length && this.#joinForm("Your name", "Take a seat", "primary"),
        section("Seats", this.#seats(table)),
        el("div", "row centred", host && deal, waiting && el("p", "quiet", waiting)),
        this.#kept("", () => shareLink(id, null, "Send this link to the others")),
        free > 0 &&
          players.length > 0 &&
          this.#joinForm("Someone else on this device", "Add them", ""),
        host && el("div", "fields", timerField(this.#hotSeat, host)),
        el(
          "a",
          { class: "button", href: `/games/${table.game}`, target: "_blank" },
          "Read the rules",
        ),
        own && this.#kept(own, () => privateLink(id, own)),
      ),
    );
  }

  /**
   * @param {string} key
   * @param {() => HTMLElement} make
   */
  #kept(key, make) {
    if (!this.#parts.has(key)) this.#parts.set(key, make());
    return this.#parts.get(key);
  }

  /**
   * @param {string} label
   * @param {string} verb
   * @param {string} look
   */
  #joinForm(label, verb, look) {
    const form = el("form", "row", field(label, this.#name), el("button", look, verb));
    return onSubmit(form, async () => {
      const typed = this.#name.value.trim();
      if (!this.#hotSeat.players.length) keepName(typed);
      await this.#hotSeat.sit(typed || "Player");
      this.#name.value = "";
    });
  }

  /** @param {Snapshot} table */
  #seats(table) {
    const { id, host, players } = this.#hotSeat;
    const counts = this.#menu?.games.find((game) => game.name === table.game)?.players ?? [];
    /** @type {(number | string)[]} */
    const order = table.seats.map((_, seat) => seat);
    /** @param {typeof order} seats */
    const arrange = (seats) =>
      call(`/tables/${id}/arrange`, { version: table.version, seats }, host).finally(() =>
        this.draw(this.#hotSeat.shown.latest ?? table),
      );

    const rows = table.seats.map(({ name, player, taken, away }, seat) => {
      const here = players.some((each) => each.seat === seat);
      const label = [
        emblem(seat),
        el("h3", "", name),
        here ? chip("", "you") : !taken && chip("", "free"),
        away && chip("", "a bot stands in"),
      ];
      if (!host) return el("li", `seat seat-${seat}`, el("div", "player-head", label));
      /** @type {[string, string][]} */
      const choices = [["human", "A free seat"]];
      for (const bot of this.#menu?.bots ?? []) choices.push([bot, `${capital(bot)} bot`]);
      const person = player === "human" && taken;
      if (person) choices.unshift(["", "Seated"]);
      if (counts.includes(order.length - 1)) choices.push(["none", "No seat"]);
      const who = select(`seat-${seat}`, choices, person ? "" : player);
      who.ariaLabel = `Seat ${seat + 1}`;
      who.addEventListener("change", () =>
        arrange(who.value === "none" ? order.toSpliced(seat, 1) : order.with(seat, who.value)),
      );
      const up = iconButton("up", `Move ${name} up`, () =>
        arrange(order.with(seat - 1, seat).with(seat, seat - 1)),
      );
      up.disabled = seat === 0;
      return el("li", `seat seat-${seat}`, el("div", "player-head", label), who, up);
    });
    const more = host && counts.includes(order.length + 1);
    return [
      el("ol", "seats", rows),
      more && button("Add a seat", () => arrange([...order, "human"])),
    ];
  }
}
