// The one note above the bar: a hint, cards just seen, what happened meanwhile, or a lesson.

import { illustrated } from "../sdk/art.js";
import { el, fill, percent } from "../sdk/dom.js";
import { openDialog } from "../ui/dialog.js";
import { button } from "../ui/forms.js";
import { markScrolling } from "../ui/stage/scrolling.js";
import { Guide } from "./guide.js";

/** @import { RatedMove } from "../protocol.js" */
/** @import { Child } from "../sdk/dom.js" */
/** @import { Missed } from "./missed.js" */
/** @import { Frame, Stage } from "../ui/stage/stage.js" */

/** @typedef {{look: string, words: Child[], buttons?: HTMLElement[], show?: string}} Note */
/** @typedef {{marks: (RatedMove & {mark: string})[], legend?: string | false}} Aids */

export class Notes {
  #missed;
  #replay;
  #stage;
  #guide;
  #revision = 0;
  /** @type {Note | null} kept until it is closed, or the game moves on */
  #news = null;
  /** @type {Set<string>} the looks of the aids' notes that have been closed */
  #closed = new Set();
  #again = () => {};

  /**
   * @param {Stage} stage
   * @param {Missed} missed
   * @param {() => Promise<void>} replay what was missed
   */
  constructor(stage, missed, replay) {
    this.#missed = missed;
    this.#replay = replay;
    this.#stage = stage;
    this.#guide = new Guide(stage.game.LESSONS);
  }

  clear() {
    this.#put(null);
  }

  reopen() {
    this.#closed.clear();
    this.#missed.settle();
    this.#news = null;
  }

  /**
   * @param {Frame} frame
   * @param {boolean} returning whether the player has not been watching
   * @param {Aids} aids
   */
  show(frame, returning, aids) {
    const { seat, revision } = frame.snapshot;
    if (seat === null || revision !== this.#revision) this.#news = null;
    this.#revision = revision;
    const fresh = this.#missed.see(frame, returning);
    this.#news =
      this.#glimpse(fresh.filter((event) => event.revision === revision || !returning)) ??
      this.#news;
    this.#again = () =>
      this.#put(this.#recap(frame) ?? this.#news ?? this.#aid(aids) ?? this.#lesson(frame));
    this.#again();
  }

  /** @param {Aids} aids */
  #aid({ marks, legend }) {
    const lines = marks.map(({ mark, label, chance, reason }) =>
      el("li", "", el("b", "", `${mark}, ${percent(chance)}: `), label, el("small", "why", reason)),
    );
    const meaning = el("p", "quiet", "Chances of winning, if all play on like the master bot.");
    const notes = [
      lines.length > 0 && { look: "hint", words: [el("ul", "", lines), meaning] },
      legend && { look: "legend", words: [el("p", "", legend)] },
    ];
    return notes.find((note) => note && !this.#closed.has(note.look)) || null;
  }

  /** @param {Frame} frame */
  #recap(frame) {
    const words = this.#missed.account(frame);
    const close = () => (this.#missed.settle(), this.#again());
    return (
      words && {
        look: "recap",
        words,
        buttons: [button("Play it", this.#replay), button("OK", close)],
      }
    );
  }

  /** @param {Frame["events"]} fresh */
  #glimpse(fresh) {
    const { game, cards } = this.#stage;
    const names = fresh.flatMap((event) => game.glimpsed?.(event) ?? []);
    const faces = () => names.map((name) => game.face(cards.named(name)));
    const row = button(
      "",
      () => openDialog("You saw", el("div", "enlarged", faces())),
      "piece seen",
    );
    fill(row, faces());
    return names.length ? { look: "glimpse", words: [el("h2", "", "You saw"), row] } : null;
  }

  /**
   * @param {Frame} frame
   * @returns {Note | null}
   */
  #lesson(frame) {
    const lesson = frame.snapshot.sandbox ? null : this.#guide.due(frame);
    /** @param {boolean} forGood */
    const dismiss = (forGood) => () => (this.#guide.dismiss(forGood), this.#again());
    const buttons = [button("No tips", dismiss(true), "plain"), button("Got it", dismiss(false))];
    return (
      lesson && {
        look: "lesson",
        words: [el("p", "", illustrated(lesson.say))],
        buttons,
        show: lesson.show,
      }
    );
  }

  /** @param {Note | null} note */
  #put(note) {
    const { notes, bar, surface } = this.#stage;
    for (const shown of surface.querySelectorAll(".taught")) shown.classList.remove("taught");
    for (const part of note?.show ? surface.querySelectorAll(note.show) : [])
      part.classList.add("taught");
    const body = el("div", { class: "scroller", tabindex: 0, role: "note" }, note?.words);
    if (body.textContent === (notes.querySelector(".scroller")?.textContent ?? "")) return;
    if (notes.contains(document.activeElement)) bar.focus();
    if (!note) return fill(notes);
    const close = () => (this.#closed.add(note.look), (this.#news = null), this.#again());
    fill(notes, el("div", `note ${note.look}`, body, note.buttons ?? button("OK", close)));
    markScrolling(notes);
    this.#stage.say(body.innerText);
  }
}
