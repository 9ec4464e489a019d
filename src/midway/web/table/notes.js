// Notes above the bar: what happened while the player was away, and a first game's lessons.

import { illustrated } from "../sdk/art.js";
import { el, fill } from "../sdk/dom.js";
import { verbOf } from "../ui/stage/controls.js";
import { button } from "../ui/forms.js";
import { keep, keepLessons, keysFor, lessonsTaught } from "../net/storage.js";
import { concerns } from "../ui/stage/story.js";

/** @import { Frame, Stage } from "../ui/stage/stage.js" */

const MOST_LINES = 3;

export class Notes {
  #id;
  #stage;
  /** @type {import("../sdk/types.js").Lesson | null} */
  #lesson = null;
  #revision = 0; // at which the note on show was put up

  /**
   * @param {string} id
   * @param {Stage} stage
   */
  constructor(id, stage) {
    this.#id = id;
    this.#stage = stage;
  }

  clear() {
    if (this.#stage.notes.contains(document.activeElement)) this.#stage.bar.focus();
    this.#lesson = null;
    fill(this.#stage.notes);
    for (const shown of document.querySelectorAll(".taught")) shown.classList.remove("taught");
  }

  /**
   * @param {Frame} frame
   * @param {boolean} returning whether the player has not been watching
   */
  show(frame, returning) {
    const { seat, revision } = frame.snapshot;
    if (seat === null || revision !== this.#revision) this.clear();
    if (seat === null || document.hidden) return;
    this.#revision = revision;
    const { seen } = keysFor(this.#id);
    keep(this.#id, { seen: { ...seen, [seat]: frame.events.length } });
    if (returning && seen[seat] !== undefined) this.#recap(frame, seen[seat]);
    if (!this.#stage.notes.querySelector(".recap")) this.#teach(frame);
  }

  /**
   * @param {Frame} frame
   * @param {number} seen
   */
  #recap({ snapshot, events }, seen) {
    const { game } = this.#stage;
    const yours = events.slice(seen).filter((event) => concerns(game, event, snapshot));
    if (!yours.length) return;
    const lines = yours.slice(-MOST_LINES).map(({ text = "" }) => el("li", "", illustrated(text)));
    const more = yours.length - lines.length;
    const words = [
      el("h2", "", "While you were away"),
      el("ul", "", lines),
      more > 0 && el("small", "quiet", `And ${more} more in the log.`),
    ];
    this.#put("recap", words, [button("OK", () => this.clear(), "primary")]);
  }

  /** @param {Frame} frame */
  #teach(frame) {
    const { decision, view, seat, game: name } = frame.snapshot;
    const { game, board } = this.#stage;
    const verbs = (decision?.options ?? []).map((option) => verbOf(option.action));
    const now = { verbs, kinds: frame.events.map((event) => event.kind), view, seat: seat ?? 0 };
    const taught = lessonsTaught(name);
    const due = game.LESSONS.findIndex((lesson, at) => !taught.includes(at) && lesson.when(now));
    const lesson = this.#lesson ?? game.LESSONS[due];
    if (!lesson || !verbs.length) return;
    for (const part of lesson.show ? board.querySelectorAll(lesson.show) : [])
      part.classList.add("taught");
    if (this.#lesson) return;
    this.#lesson = lesson;
    keepLessons(name, [...taught, due]);
    const next = () => (this.clear(), this.#teach(frame));
    const stop = () => (this.clear(), keepLessons(name, [...game.LESSONS.keys()]));
    const buttons = [button("Got it", next, "primary"), button("No tips", stop, "plain")];
    this.#put("lesson", [el("p", "", illustrated(lesson.say))], buttons);
  }

  /**
   * @param {string} look
   * @param {import("../sdk/dom.js").Child[]} words
   * @param {HTMLElement[]} buttons
   */
  #put(look, words, buttons) {
    const body = el("div", "", words);
    fill(this.#stage.notes, el("div", `note ${look}`, body, el("div", "row", buttons)));
    this.#stage.say(body.innerText);
  }
}
