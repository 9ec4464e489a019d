// Answering for a player who has pressed "Run them all" or the like, and skipping routine questions.

import { settings } from "../ui/settings.js";

/** @import { Frame } from "../ui/stage/stage.js" */

// A button that was pressed holds until one of these.
const ENDS = ["turn", "round_end", "undo", "stand_in"];

export class Shortcuts {
  /** @type {Map<string, number>} by its label, how long the story was when it was pressed */
  #pressed = new Map();

  /** @param {Frame} frame */
  press({ snapshot, events }) {
    this.#pressed.set(`${snapshot.seat} ${snapshot.decision?.shortcut?.label}`, events.length);
  }

  /**
   * The move to make unasked, if there is one.
   * @param {Frame} frame
   */
  due({ snapshot: { decision, seat, seats }, events }) {
    const shortcut = decision?.shortcut;
    // Whoever has taken a step back, or left, is not to be pushed on.
    if (!shortcut || events.at(-1)?.kind === "undo" || seats[seat ?? -1]?.away) return null;
    const since = this.#pressed.get(`${seat} ${shortcut.label}`);
    const holds =
      since !== undefined && !events.slice(since).some(({ kind }) => ENDS.includes(kind));
    return holds || (shortcut.routine && !settings.asksEverything()) ? shortcut.action : null;
  }
}
