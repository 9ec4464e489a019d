// What a game shows its events with.

import { el } from "./dom.js";

/** @import { Catalogue } from "./catalogue.js" */
/** @import { Child } from "./dom.js" */

export const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @template View */
export class Scene {
  /** @type {Set<Animation>} */
  #running = new Set();
  skipped = false;
  /** Says what the current event is. A game calls this itself for those in its SUSPENSE. */
  tell = () => {};
  /** Makes the current event's change to `view`, once, and redraws. */
  commit = () => {};

  /**
   * @param {HTMLElement} board
   * @param {View} view a copy of the one on show
   * @param {Catalogue<any>} cards
   * @param {{speed: number, seat: number | null, redraw: () => void}} how
   */
  constructor(board, view, cards, { speed, seat, redraw }) {
    this.board = board;
    this.view = view;
    this.cards = cards;
    this.speed = speed;
    this.seat = seat;
    this.redraw = redraw;
  }

  /**
   * @param {string} key
   * @returns {HTMLElement | null}
   */
  find(key) {
    return this.board.parentElement?.querySelector(`[data-key="${CSS.escape(key)}"]`) ?? null;
  }

  /** @param {string} key */
  bringIntoView(key) {
    this.find(key)?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  skip() {
    this.skipped = true;
    for (const animation of this.#running) animation.finish();
  }

  /** @param {number} ms */
  pause(ms) {
    return this.animate(this.board, [], ms);
  }

  /**
   * Time to read what a seat has done. Your own move needs hardly any.
   * @param {unknown} seat
   * @param {number} ms
   */
  dwell(seat, ms) {
    return this.pause(seat === this.seat ? 100 : ms);
  }

  /**
   * With reduced motion, or nothing to move, it only takes the time.
   * @param {Element | null | undefined} element
   * @param {Keyframe[]} frames
   * @param {number} ms
   */
  async animate(element, frames, ms, easing = "ease-in-out") {
    if (this.skipped) return;
    const moving = element && !stillness.matches;
    const timing = { duration: ms / this.speed, easing };
    const animation = (moving ? element : this.board).animate(moving ? frames : [], timing);
    this.#running.add(animation);
    await animation.finished.catch(() => {});
    this.#running.delete(animation);
  }

  /** @param {string} key */
  pop(key, ms = 280) {
    return this.animate(this.find(key), [{ scale: 1 }, { scale: 1.14 }, { scale: 1 }], ms);
  }

  /** @param {string} key */
  shake(key, ms = 400) {
    const frames = [0, -4, 4, -3, 3, 0].map((degrees) => ({ rotate: `${degrees}deg` }));
    return this.animate(this.find(key), frames, ms);
  }

  /**
   * Turns a piece over, with `change` made while it is edge on.
   * @param {string} key
   * @param {() => void} change
   */
  async flip(key, change, ms = 500) {
    await this.animate(this.find(key), [{ scale: "1 1" }, { scale: "0 1.1" }], ms / 2, "ease-in");
    change();
    await this.animate(this.find(key), [{ scale: "0 1.1" }, { scale: "1 1" }], ms / 2, "ease-out");
  }

  /**
   * Carries something across the board, from one piece to another.
   * @param {Child | Child[]} cargo
   * @param {string} from
   * @param {string} to
   */
  fly(cargo, from, to, ms = 450) {
    const [start, end] = [this.#centre(from), this.#centre(to)];
    if (!start || !end || stillness.matches) return this.pause(ms);
    return this.#over(cargo, "cargo", (element) =>
      this.animate(element, [{ translate: start }, { translate: end }], ms),
    );
  }

  /**
   * Shows something over a piece, or over the middle of the board, while `act` lasts.
   * @param {Child | Child[]} shown
   * @param {string | null} key
   * @param {string} look
   * @param {(element: HTMLElement) => Promise<unknown>} act
   */
  hover(shown, key, look, act) {
    return this.#over(shown, look, (element) => {
      element.style.translate = (key && this.#centre(key)) || centreOf(this.board);
      return act(element);
    });
  }

  /**
   * A number or a word that rises from a piece.
   * @param {Child | Child[]} shown
   * @param {string} key
   */
  rise(shown, key, ms = 550) {
    const frames = [
      { marginTop: 0 },
      { opacity: 1, offset: 0.7 },
      { marginTop: "-22px", opacity: 0 },
    ];
    return this.hover(shown, key, "rising", (element) => this.animate(element, frames, ms));
  }

  /**
   * Holds a card up for long enough to read it.
   * @param {HTMLElement} face
   */
  present(face, ms = 1600) {
    const [small, full] = [
      { opacity: 0, scale: 0.7 },
      { opacity: 1, scale: 1 },
    ];
    const frames = [small, { ...full, offset: 0.12 }, { ...full, offset: 0.9 }, small];
    return this.hover(face, null, "presented", (element) =>
      this.animate(element.firstElementChild, frames, ms, "linear"),
    );
  }

  /** @param {string} key */
  #centre(key) {
    const piece = this.find(key);
    return piece?.offsetParent ? centreOf(piece) : null;
  }

  /**
   * @param {Child | Child[]} shown
   * @param {string} look
   * @param {(element: HTMLElement) => Promise<unknown>} act
   */
  async #over(shown, look, act) {
    if (this.skipped) return;
    const element = el("div", { class: `flying ${look}`, "aria-hidden": "true" }, shown);
    document.body.append(element);
    await act(element).finally(() => element.remove());
  }
}

/** @param {Element} element */
function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return `calc(${x + width / 2}px - 50%) calc(${y + height / 2}px - 50%)`;
}
