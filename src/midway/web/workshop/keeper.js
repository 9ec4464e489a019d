// Keeps one draft's sheet on the server, and follows what other tabs and devices do to it.

import { call } from "../net/api.js";
import { checker } from "./checker.js";
import { keepUnsent, TAB, unsent } from "./shelf.js";
import { merged, newKey, same } from "./sheets.js";

/** @import { Saved, Sheet, Workshop } from "../protocol.js" */

const PAUSE_MS = 500;
const LOOK_MS = 20_000;

/** Says "kept" when `state` may have changed, and "merged" or "clash" when `sheet` was replaced. */
export class Keeper extends EventTarget {
  /** @type {"new" | "saved" | "saving" | "waiting" | "fragile"} the last is not even in the browser */
  state;
  trouble = "";
  #game;
  #workshop;
  /** @type {Saved | null} */
  #known;
  #tabs = new BroadcastChannel("drafts");
  #send;
  #inBrowser = true;
  #stopped = false;
  #adopted;

  /**
   * @param {string} game
   * @param {Workshop} workshop
   * @param {Sheet} sheet
   * @param {Saved | null} known
   */
  constructor(game, workshop, sheet, known) {
    super();
    this.#game = game;
    this.#workshop = workshop;
    this.#known = known;
    this.sheet = structuredClone(known?.sheet ?? sheet);
    this.state = known ? "saved" : "new";
    /** @type {Saved} */
    let sent;
    this.#send = checker("/me/drafts", PAUSE_MS, {
      ask: () => {
        sent = { version: `${TAB}-${newKey()}`, sheet: structuredClone(this.sheet) };
        return { game, had: this.#known?.version ?? null, ...sent };
      },
      answered: (saved) => this.#hear(saved.version === sent.version ? sent : saved),
      failed: (trouble) => this.#tell(this.#inBrowser ? "waiting" : "fragile", trouble),
    });
    this.#adopted = unsent(game, sheet.id);
    for (const [at, left] of this.#adopted.entries()) {
      const alone = at === 0 && (!known || known.version.startsWith(left.tab));
      this.sheet = alone
        ? left.sheet
        : merged(workshop, left.known?.sheet ?? null, left.sheet, this.sheet).sheet;
    }
    if (this.#adopted.length) this.save();
    this.#tabs.addEventListener("message", ({ data }) => data === sheet.id && this.#look());
    document.addEventListener("visibilitychange", () => this.#look());
    setInterval(() => this.#look(), LOOK_MS);
    addEventListener("pageshow", ({ persisted }) => persisted && this.#look());
    addEventListener("beforeunload", (event) => {
      if (!this.#inBrowser && this.state !== "saved") event.preventDefault();
    });
  }

  /** For a draft that is being discarded. */
  stop() {
    this.#stopped = true;
  }

  /** Call it after each change to `sheet`. */
  save() {
    if (this.#stopped) return;
    this.#inBrowser = keepUnsent(this.#game, this.sheet, this.#known);
    this.#send();
    if (!this.trouble) this.#tell("saving");
  }

  /** A change of our own that is on its way will hear of any others. */
  async #look() {
    const idle = () => this.state === "saved" || this.state === "new";
    if (document.hidden || !idle()) return;
    const had = this.#known;
    /** @type {Saved | null} */
    const saved = await call(`/me/drafts/${this.sheet.id}`).catch(() => null);
    if (saved && idle() && had === this.#known && saved.version !== had?.version) {
      [this.#known, this.sheet] = [saved, structuredClone(saved.sheet)];
      this.dispatchEvent(new Event("merged"));
      this.#tell("saved");
    }
  }

  /** @param {Saved} saved which may be an earlier one of ours, if its answer was lost */
  #hear(saved) {
    const ours = saved.version.startsWith(TAB);
    const before = this.#known?.sheet ?? null;
    this.#known = saved;
    if (!ours) {
      const { sheet, clashed } = merged(this.#workshop, before, this.sheet, saved.sheet);
      this.sheet = structuredClone(sheet);
      this.dispatchEvent(new Event("merged"));
      if (clashed) this.dispatchEvent(new Event("clash"));
    } else {
      for (const each of this.#adopted.splice(0)) each.forget();
      this.#tabs.postMessage(this.sheet.id);
    }
    this.trouble = "";
    if (!ours || !same(this.sheet, saved.sheet)) return this.save();
    for (const each of unsent(this.#game, this.sheet.id)) if (each.tab === TAB) each.forget();
    this.#tell("saved");
  }

  /** @param {Keeper["state"]} state */
  #tell(state, trouble = "") {
    [this.state, this.trouble] = [state, trouble];
    this.dispatchEvent(new Event("kept"));
  }
}
