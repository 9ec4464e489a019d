// Talk among those seated: beside the board, in the lobby, or on a phone behind a button.

import { el, fill } from "../sdk/dom.js";
import { emblem } from "../sdk/pieces.js";
import { call } from "../net/api.js";
import { newSecret } from "../net/storage.js";
import { openDialog } from "../ui/dialog.js";
import { button, iconButton, onSubmit, select, tidy } from "../ui/forms.js";

/** @import { Line } from "../protocol.js" */
/** @import { HotSeat } from "../net/hot-seat.js" */

const REACTIONS = { "😀": "Smile", "😂": "Laugh", "😱": "Gasp", "😭": "Sob", GG: "Good game" };
const BUBBLE_MS = 4000;
const WHEN = new Intl.DateTimeFormat([], { weekday: "short", hour: "numeric", minute: "2-digit" });

export class Chat {
  element = el("section", { class: "chat", "aria-label": "Chat" });
  button = iconButton("chat", "Chat", () => this.#open());
  #list = el("ol", { "aria-live": "polite" });
  #unread = el("span", "unread-count");
  #speakers = el("div", "speaker");
  /** @type {Line[] | null} */
  #lines = null;
  #opened = Date.now() / 1000;
  #hotSeat;

  /** @param {HotSeat} hotSeat */
  constructor(hotSeat) {
    this.#hotSeat = hotSeat;
    const typed = el("input", {
      maxlength: 300,
      autocomplete: "off",
      enterkeyhint: "send",
      "aria-label": "Message",
      placeholder: "Say something",
    });
    let id = newSecret(); // the same until it is sent, so that trying again says it once
    typed.addEventListener("input", () => (id = newSecret()));
    const form = onSubmit(el("form", "row", typed, el("button", "", "Send")), async () => {
      const { value } = typed;
      if (tidy(value)) await this.#say(id, tidy(value));
      if (typed.value.startsWith(value)) typed.value = typed.value.slice(value.length);
    });
    const reactions = Object.entries(REACTIONS).map(([sign, ariaLabel]) => {
      const react = async () => {
        await this.#say(newSecret(), sign);
        this.element.closest("dialog")?.close();
      };
      return Object.assign(button(sign, react), { ariaLabel, title: ariaLabel });
    });
    const lines = el(
      "div",
      { class: "lines", tabindex: 0, role: "group", "aria-label": "Messages" },
      this.#list,
    );
    fill(this.element, lines, this.#speakers, el("div", "reactions", reactions), form);
    this.button.classList.add("narrow-only", "chat-button");
    this.button.append(this.#unread);
    document.addEventListener("visibilitychange", () => this.update());
  }

  update() {
    const { players, shown } = this.#hotSeat;
    const seats = shown.latest?.seats ?? [];
    const people = seats.filter((seat) => seat.player === "human" && seat.taken);
    const lines = players[0]?.lines ?? [];
    const wanted = players.length > 0 && (people.length > players.length || lines.length > 0);
    this.element.hidden = this.button.hidden = !wanted;
    this.#offerSpeakers(players.map(({ seat }) => [`${seat}`, `As ${seats[seat ?? -1]?.name}`]));
    const key = `read:${players[0]?.token?.slice(-8)}`; // a rematch has the same token and lines
    if (this.element.offsetParent && !document.hidden && lines.length)
      localStorage.setItem(key, `${lines.at(-1)?.number}`);
    const own = players.map((player) => player.seat);
    const unread = lines.filter(
      ({ number, seat }) => number > Number(localStorage.getItem(key)) && !own.includes(seat),
    );
    fill(this.#unread, unread.length > 0 && (unread.length > 9 ? "9+" : unread.length));
    this.button.ariaLabel = unread.length ? `Chat, ${unread.length} unread` : "Chat";
    if (lines === this.#lines) return;
    const newest = lines.at(-1);
    const fresh = newest && newest.number !== this.#lines?.at(-1)?.number;
    const drawn = lines.every((line, at) => (this.#lines?.[at] ?? line) === line);
    if (drawn) this.#list.append(...lines.slice(this.#list.children.length).map(said));
    else fill(this.#list, lines.map(said));
    this.#lines = lines;
    if (fresh && unread.includes(newest) && newest.at - shown.skew > this.#opened) bubble(newest);
  }

  /** @param {[string, string][]} choices */
  #offerSpeakers(choices) {
    const wanted = choices.length > 1 ? choices : [];
    if (wanted.map(([, label]) => label).join("") === this.#speakers.textContent) return;
    const who = Object.assign(select("speaker", wanted, ""), { ariaLabel: "Who speaks" });
    fill(this.#speakers, wanted.length > 0 && who);
  }

  #open() {
    const home = this.element.parentElement;
    const dialog = openDialog("Chat", this.element);
    dialog.addEventListener("close", () => home?.append(this.element));
    this.update();
  }

  /**
   * @param {string} id
   * @param {string} text
   */
  #say(id, text) {
    const { players } = this.#hotSeat;
    const chosen = this.#speakers.querySelector("select")?.value;
    const speaker = players.find(({ seat }) => `${seat}` === chosen) ?? players[0];
    return call(`/tables/${this.#hotSeat.id}/chat`, { id, text }, speaker?.token);
  }
}

/** @param {Line} line */
function said({ seat, name, text, at }) {
  return el(
    "li",
    "",
    seat !== null && emblem(seat),
    el("b", "", el("bdi", "", name)),
    el("bdi", Object.hasOwn(REACTIONS, text) ? "reaction" : "", text),
    el("time", "quiet", WHEN.format(1000 * at)),
  );
}

/** @param {Line} line */
function bubble(line) {
  const element = el("ol", { class: "bubble", role: "status" }, said(line));
  document.querySelector(".bubble")?.remove();
  document.body.append(element);
  setTimeout(() => element.remove(), BUBBLE_MS);
}
