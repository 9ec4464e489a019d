// What the server last said of the whole draft, tied to the cards that it was said about.

import { call } from "../net/api.js";
import { checker } from "./checker.js";

/** @import { Caution, DraftChecked, Flaw } from "../protocol.js" */
/** @import { Draft, Row } from "./draft.js" */

const PAUSE_MS = 400;

/** Says "change" whenever it knows more. */
export class Verdict extends EventTarget {
  /** @type {DraftChecked | null} */
  whole = null;
  /** Whether `whole` is about the draft as it is now. */
  current = false;
  trouble = "";
  /** @type {WeakMap<Row, {cells: Row, flaws: Flaw[], warnings: Caution[]}>} */
  #found = new WeakMap();
  /** @type {WeakMap<Row, boolean>} whether it is faulty, from the editor, which hears sooner */
  #proofs = new WeakMap();
  #draft;
  #path;

  /**
   * @param {string} game
   * @param {Draft} draft
   */
  constructor(game, draft) {
    super();
    this.#draft = draft;
    this.#path = `/drafts?game=${game}`;
    let asked = this.#snapshot();
    const check = checker(this.#path, PAUSE_MS, {
      ask: () => ({ pack: (asked = this.#snapshot()).pack, pictures: draft.sheet.pictures }),
      answered: (whole, current) => this.#hear(asked, whole, current),
      failed: (trouble) => this.#tell({ trouble }),
    });
    for (const change of ["edit", "cards"])
      draft.addEventListener(change, () => (check(), this.#tell({ current: false })));
    check();
  }

  /** Checks at once, and gives the pack that was checked. */
  async settle() {
    const asked = this.#snapshot();
    const sent = { pack: asked.pack, pictures: this.#draft.sheet.pictures };
    /** @type {DraftChecked} */
    const whole = (this.current && this.whole) || (await call(this.#path, sent));
    this.#hear(asked, whole, JSON.stringify(asked.pack) === JSON.stringify(this.#draft.rows));
    return { ...whole, pack: asked.pack };
  }

  /**
   * Those of a card's problems whose cells are as they were.
   * @param {Row} row
   */
  flaws(row) {
    const found = this.#found.get(row);
    return found?.flaws.filter(({ column }) => found.cells[`${column}`] === row[`${column}`]) ?? [];
  }

  /**
   * The same for its warnings.
   * @param {Row} row
   */
  warnings(row) {
    const found = this.#found.get(row);
    return (
      found?.warnings.filter(({ column }) => found.cells[`${column}`] === row[`${column}`]) ?? []
    );
  }

  /** @param {Row} row */
  faulty(row) {
    const misnamed = this.flaws(row).some(({ column }) => column === "name");
    return misnamed || (this.#proofs.get(row) ?? Boolean(this.#found.get(row)?.flaws.length));
  }

  /**
   * @param {Row} row
   * @param {boolean} faulty
   */
  note(row, faulty) {
    if (this.current || this.#proofs.get(row) === faulty) return;
    this.#proofs.set(row, faulty);
    this.#tell({});
  }

  #snapshot() {
    return { rows: [...this.#draft.rows], pack: structuredClone(this.#draft.rows) };
  }

  /**
   * @param {{rows: Row[], pack: Row[]}} asked
   * @param {DraftChecked} whole
   * @param {boolean} current
   */
  #hear({ rows, pack }, whole, current) {
    if (this.current && !current) return;
    for (const [at, row] of rows.entries()) {
      const flaws = whole.problems.filter(({ card }) => card === at);
      const warnings = whole.warnings.filter(({ card }) => card === at);
      this.#found.set(row, { cells: pack[at] ?? {}, flaws, warnings });
    }
    if (current) this.#proofs = new WeakMap();
    this.#tell({ whole, current, trouble: "" });
  }

  /** @param {Partial<Verdict>} news */
  #tell(news) {
    Object.assign(this, news).dispatchEvent(new Event("change"));
  }
}
