// A first game's lessons: each is shown until it is dismissed, or its question is answered.

import { keepLessons, lessonsTaught } from "../net/storage.js";
import { verbOf } from "../ui/stage/controls.js";

/** @import { Lesson } from "../sdk/types.js" */
/** @import { Frame } from "../ui/stage/stage.js" */

const NO_TIPS = -1; // among those taught
const SHARED_FROM = 100;
/** @type {Lesson[]} for the questions that any game's cards can ask */
export const SHARED = [
  { asks: "Accept", say: "A card that says “you may” is an offer. Turning it down costs nothing." },
  {
    asks: "PickBranch",
    say: "This card has alternatives. Those that are possible are the buttons below.",
  },
  {
    asks: "PickPlayer",
    say: "Players are picked by their nameplates, which glow.",
    show: ".nameplate.lit",
  },
];

export class Guide {
  /** @type {{number: number, game: string, revision: number} | null} */
  #shown = null;
  #lessons;

  /** @param {Lesson[]} own */
  constructor(own) {
    const shared = SHARED.map((lesson, at) => /** @type {const} */ ([SHARED_FROM + at, lesson]));
    this.#lessons = [...own.entries(), ...shared];
  }

  /**
   * The first that applies and has not been taught. The question's own comes before any other.
   * @param {Frame} frame
   */
  due({ snapshot: { decision, view, seat, game, revision }, events }) {
    if (this.#shown && this.#shown.revision !== revision) this.dismiss();
    const taught = lessonsTaught(game);
    if (!decision?.options.length || taught.includes(NO_TIPS)) return null;
    const verbs = decision.options.map((option) => verbOf(option.action));
    const now = { verbs, kinds: events.map((event) => event.kind), view, seat: seat ?? 0 };
    const fitting = this.#lessons.filter(
      ([number, { asks = decision.kind, when }]) =>
        !taught.includes(number) && asks === decision.kind && (when?.(now) ?? true),
    );
    const [number, lesson] = fitting.find(([, each]) => each.asks) ?? fitting[0] ?? [];
    if (number === undefined || !lesson) return null;
    this.#shown = { number, game, revision };
    return { ...lesson, say: typeof lesson.say === "string" ? lesson.say : lesson.say(now) };
  }

  dismiss(forGood = false) {
    if (!this.#shown) return;
    const { game, number } = this.#shown;
    keepLessons(game, [...lessonsTaught(game), forGood ? NO_TIPS : number]);
    this.#shown = null;
  }
}
