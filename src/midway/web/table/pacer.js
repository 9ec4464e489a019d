// The server is done with a bot's turn in a moment. This shows it at a pace that can be followed.

import { settings } from "../ui/settings.js";

/** @import { Happening } from "../protocol.js" */
/** @import { Frame, Stage } from "../ui/stage/stage.js" */

const HURRY = 3; // while the player's own clock is running

export class Pacer {
  /** @type {Frame[]} */
  #queue = [];
  playing = false;
  #stage;
  #on;

  /**
   * @param {Stage} stage
   * @param {{event: (event: Happening) => void, settled: (frame: Frame) => void}} on
   */
  constructor(stage, on) {
    this.#stage = stage;
    this.#on = on;
    document.addEventListener("visibilitychange", () => this.skip());
  }

  /**
   * @param {Frame} frame
   * @param {boolean} jump straight to it
   */
  push(frame, jump) {
    this.#queue.push(frame);
    if (jump || document.hidden || settings.speed() === Infinity) this.skip();
    else if (!this.playing) this.#play();
  }

  /** @param {Frame} frame the same position as the last, through other eyes */
  cut(frame) {
    if (this.playing) this.#queue.push(frame);
    else this.#stage.draw(frame);
  }

  /** @param {Frame[]} frames an earlier position, and the steps from there to the present */
  replay([first, ...rest]) {
    if (!first || this.playing) return;
    this.#stage.draw(first);
    this.#queue = rest;
    this.#play();
  }

  skip() {
    this.#queue = this.#queue.slice(-1);
    if (this.playing) this.#stage.scene?.skip();
    else if (this.#queue[0]) this.#on.settled(/** @type {Frame} */ (this.#queue.pop()));
  }

  async #play() {
    this.playing = true;
    for (let frame; (frame = this.#queue[0]);) {
      const { deadline, decision } = (this.#queue.at(-1) ?? frame).snapshot;
      const chosen = settings.speed() === Infinity ? 1 : settings.speed(); // a replay was asked for
      const speed = chosen * (deadline && decision?.options.length ? HURRY : 1);
      const performance = this.#stage.perform(frame, speed, this.#on.event);
      const { scene } = this.#stage;
      await performance;
      if (scene?.skipped || this.#queue.length === 1) break;
      this.#stage.draw(frame);
      this.#queue.shift();
    }
    this.playing = false;
    this.skip();
  }
}
