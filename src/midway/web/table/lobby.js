// A table before the deal: the invitation, who sits where, and the host's controls.

import { el, fill, keepingFocus, plural } from "../sdk/dom.js";
import { chip, section } from "../sdk/pieces.js";
import { call } from "../net/api.js";
import { menu } from "../net/menu.js";
import { rename } from "../net/player.js";
import { keep, keepName, keysFor, myName } from "../net/storage.js";
import { duration, timerField } from "../ui/clock.js";
import { privateLinks } from "../ui/devices.js";
import { button, field, nameInput, onSubmit, tidy } from "../ui/forms.js";
import { cover } from "../ui/games.js";
import { optionList, setting } from "../ui/options.js";
import { invitation } from "../ui/share.js";
import { seriesScore } from "../ui/stage/standings.js";
import { notifyButton } from "./alerts.js";
import { seatList } from "./seats.js";
import { televisionLink } from "./television.js";

/** @import { Menu, Snapshot } from "../protocol.js" */
/** @import { Child } from "../sdk/dom.js" */
/** @import { HotSeat } from "../net/hot-seat.js" */
/** @import { Chat } from "./chat.js" */
/** @import { Claims } from "./claims.js" */

const FULL = "This table is full. You can watch, and if a seat comes free it is offered here.";

export class Lobby {
  #company;
  /** @type {Menu | null} */
  #menu = null;
  /** @type {HTMLElement | null} */
  #invitation = null;
  /** @type {Map<string, string>} what each part was last drawn from */
  #drawn = new Map();
  // Each is redrawn by itself, so that nothing half typed is lost when someone else sits down.
  #parts = {
    head: el("div", "stack"),
    join: el("div"),
    invite: el("div"),
    seats: el("div", "stack"),
    chat: el("div"),
    add: el("div"),
    share: el("div"),
    rest: el("div", "stack"),
    links: el("div"),
  };
  element = el("div", "sheet lobby", Object.values(this.#parts));

  /** @param {{hotSeat: HotSeat, chat: Chat, claims: Claims}} company */
  constructor(company) {
    this.#company = company;
    this.#parts.chat.append(company.chat.element);
  }

  async draw() {
    const known = (this.#menu ??= await menu());
    const { hotSeat, claims } = this.#company;
    const { id, host, dealer, players, shown } = hotSeat;
    const table = shown.latest;
    if (!table || table.view) return;
    const redraw = () => (this.#drawn.delete("seats"), this.draw());
    const free = table.seats.filter((seat) => !seat.taken).length;
    const seats = players.map(({ seat }) => seat);
    const outside = !players.length && !host;

    this.#part("head", [table.timer, table.series, table.series && table.seats], () => head(table));
    this.#part("join", [free > 0, players.length, host], () => [
      !players.length && free > 0 && this.#joinForm("Your name", "Take a seat", myName()),
      outside && !free && el("p", "full", FULL),
    ]);
    // It comes first for whoever has friends to invite.
    const place = host && free ? this.#parts.invite : this.#parts.share;
    this.#invitation ??= invitation(id, "Send this link to the others");
    if (this.#invitation.parentElement !== place) place.append(this.#invitation);
    this.#part("seats", [table.version, seats, shown.here, host, dealer, keysFor(id).claim], () => [
      section("Seats", seatList(hotSeat, table, known, redraw)),
      el("div", "row centred", this.#dealing(table, free), claims.offer(table)),
    ]);
    this.#part("add", [free > 0, players.length], () => [
      free > 0 &&
        players.length > 0 &&
        this.#joinForm("Someone else on this device", "Add them", null),
    ]);
    this.#part("rest", [host, table.timer, outside, localStorage.getItem("notification")], () => [
      host && timerField(hotSeat, host),
      optionList(table),
      el(
        "div",
        "row",
        el(
          "a",
          { class: "button", href: `/games/${table.game}`, target: "_blank" },
          "Read the rules",
        ),
        televisionLink(id),
        !outside && notifyButton(redraw),
      ),
    ]);
    this.#part("links", [outside, seats.map((seat) => table.seats[seat ?? -1]?.name)], () => [
      !outside && privateLinks(id, players),
    ]);
    this.#attend(table);
  }

  /**
   * Whoever is here is back from any absence, and has seen all that there is to see.
   * @param {Snapshot} table
   */
  #attend({ seats }) {
    const { id, players } = this.#company.hotSeat;
    for (const { seat, token } of players) {
      if (seat === null) continue;
      if (!(seat in keysFor(id).seen)) keep(id, { seen: { ...keysFor(id).seen, [seat]: 0 } });
      if (seats[seat]?.away) call(`/tables/${id}/presence`, { away: false }, token);
    }
  }

  /**
   * @param {string} name
   * @param {unknown[]} facts all that it depends on
   * @param {() => Child[]} make
   */
  #part(name, facts, make) {
    const part = /** @type {Record<string, HTMLElement>} */ (this.#parts)[name];
    if (!part || this.#drawn.get(name) === JSON.stringify(facts)) return;
    this.#drawn.set(name, JSON.stringify(facts));
    keepingFocus(part, () => fill(part, make()));
  }

  /**
   * @param {Snapshot} table
   * @param {number} free seats
   */
  #dealing({ series }, free) {
    const { id, dealer } = this.#company.hotSeat;
    const deal = button("Deal", () => call(`/tables/${id}/start`, {}, dealer), "primary");
    deal.disabled = free > 0;
    const who = series ? "the host, or whoever asked for the rematch," : "the host";
    const waiting = free ? plural(free, "more player") : !dealer && `${who} to deal`;
    return [dealer && deal, waiting && el("p", "quiet", `Waiting for ${waiting}.`)];
  }

  /**
   * @param {string} label
   * @param {string} verb
   * @param {string | null} own the name of this device's player, if the seat is for them
   */
  #joinForm(label, verb, own) {
    const input = nameInput("name", own ?? "");
    const sit = el("button", own === null ? "" : "primary", verb);
    return onSubmit(el("form", "row", field(label, input), sit), async () => {
      const name = tidy(input.value);
      if (own !== null) keepName(name);
      await this.#company.hotSeat.sit(name || "Player");
      if (own !== null && name) await rename(name);
    });
  }
}

/** @param {Snapshot} table */
function head(table) {
  const terms = [
    table.timer && `${duration(table.timer)} a turn`,
    table.hints && "Hints allowed",
    ...table.unusual.map((option) => setting(table, option)),
    table.expansion && "With the expansion",
    table.own_pack && "The host's own cards",
  ];
  return [
    cover(table.game),
    el("h1", "", table.series ? `${table.title}: a rematch` : table.title),
    table.series && el("p", "", seriesScore(table)),
    terms.some(Boolean) && el("div", "chips", ...terms.map((term) => term && chip("", term))),
  ];
}
