// The draft's balance run, which the server plays and keeps, and each card's effect in it.

import { el } from "../sdk/dom.js";
import { call, passing, Refusal } from "../net/api.js";
import { loadStyles } from "../ui/games.js";
import { openLab } from "./lab-dialog.js";
import { effectInWords, shortEffect } from "./lab-results.js";

/** @import { BalanceRun, CardEffect, NewRun, PackPlaytests } from "../protocol.js" */
/** @import { Row } from "./draft.js" */
/** @import { Bench } from "./editor.js" */

const WATCH_MS = 1000;

/** @param {string | undefined} name */
function plain(name = "") {
  return name.normalize().trim().replace(/\s+/g, " ").toLowerCase();
}

/** The same for the same cells, so undoing an edit makes results current again. @param {Row[]} rows */
function markOf(rows) {
  const text = rows.map((row) => JSON.stringify(Object.entries(row).sort())).sort();
  let hash = 0;
  for (const letter of text.join())
    hash = Math.imul(hash ^ (letter.codePointAt(0) ?? 0), 0x01000193);
  return `${hash >>> 0}`;
}

/** Says "change" whenever it knows more. */
export class Lab extends EventTarget {
  /** @type {BalanceRun} */
  run = {};
  /** Why the server is not answering. */
  trouble = "";
  /** Whether the draft has been edited since the results. */
  stale = false;
  /** @type {Map<string, CardEffect>} */
  #effects = new Map();
  #asked = 0;
  #timer = 0;
  #styled = loadStyles("workshop/lab.css");

  /** @param {Bench} bench */
  constructor(bench) {
    super();
    this.bench = bench;
    for (const change of ["edit", "cards"])
      bench.draft.addEventListener(change, () => this.stale === this.#edited() || this.#tell());
    // Another tab or device may have started a run.
    document.addEventListener("visibilitychange", () => document.hidden || this.#watch());
    this.#watch();
  }

  get live() {
    return this.run.stage === "waiting" || this.run.stage === "running";
  }

  get path() {
    return `/drafts/${this.bench.draft.sheet.id}`;
  }

  /** @param {Row[]} pack */
  async open(pack) {
    await Promise.all([this.#styled, this.#watch()]);
    openLab(this, pack);
  }

  /** @param {Row} row */
  effectOf(row) {
    const card = this.#effects.get(plain(row["name"]));
    if (!card?.effect) return null;
    const { stale } = this;
    const title = `${effectInWords(card)}${stale ? " Out of date: the draft has been edited." : ""}`;
    const look = `card-effect ${card.flag ?? ""} ${stale ? "stale" : ""}`;
    return el("span", { class: look, title }, shortEffect(card), stale && " (old)");
  }

  /** @param {Pick<NewRun, "pack" | "players" | "changed" | "concentrate">} wanted */
  start(wanted) {
    return this.#ask(`run?game=${this.bench.name}`, { ...wanted, mark: markOf(wanted.pack) });
  }

  cancel() {
    return this.#ask("run/cancel", {});
  }

  /**
   * Asking also tells the server that the draft has been this pack, so that games played with it
   * are still found after the next edit.
   * @param {Row[]} pack
   * @returns {Promise<PackPlaytests>}
   */
  playtests(pack) {
    return call(`${this.path}/playtests?game=${this.bench.name}`, { pack });
  }

  async #watch() {
    try {
      await this.#ask("run");
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.trouble = passing(error.status) ? `${error.message} Trying again…` : error.message;
      this.#tell();
    }
  }

  /**
   * Only the answer to the latest question counts.
   * @param {string} route
   * @param {object} [body]
   */
  async #ask(route, body) {
    const number = ++this.#asked;
    clearTimeout(this.#timer);
    try {
      /** @type {BalanceRun} */
      const run = await call(`${this.path}/${route}`, body);
      const known = !this.trouble && JSON.stringify(run) === JSON.stringify(this.run);
      if (number !== this.#asked || known) return;
      [this.run, this.trouble] = [run, ""];
      this.#effects = new Map(run.results?.cards.map((card) => [plain(card.name), card]));
      this.#tell();
    } finally {
      if (number === this.#asked && this.live)
        this.#timer = setTimeout(() => this.#watch(), WATCH_MS);
    }
  }

  #edited() {
    const { results } = this.run;
    return results ? results.mark !== markOf(this.bench.draft.rows) : false;
  }

  #tell() {
    this.stale = this.#edited();
    this.dispatchEvent(new Event("change"));
  }
}
