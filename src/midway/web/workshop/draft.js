// One game's draft, kept in this browser. Whatever leaves it can be brought back.

/** @typedef {Record<string, string>} Row a card's cells, as they were typed */
/** @typedef {{title: string, rows: Row[], deleted: {at: number, row: Row}[], edited: number}} Sheet */
/** @typedef {{sheet: Sheet, earlier: Sheet[]}} Kept */

const BUILT_IN = "The built-in cards";

/**
 * Says "edit" when a cell changes, "cards" when the rows do, "kept" after trying to save, and "clash"
 * when it has shelved what another tab changed unseen.
 */
export class Draft extends EventTarget {
  /** Whether the browser has refused to keep the latest change. */
  unsaved = false;
  #key;
  #builtIn;
  /** @type {string | null} as this tab last read or wrote it */
  #stored = null;

  /**
   * @param {string} game
   * @param {Row[]} builtIn
   */
  constructor(game, builtIn) {
    super();
    this.#key = `draft:${game}`;
    this.#builtIn = builtIn;
    this.sheet = this.#fresh();
    /** @type {Sheet[]} the latest first */
    this.earlier = [];
    this.#follow();
    addEventListener("storage", () => this.#follow());
    addEventListener("pageshow", () => this.#follow());
    addEventListener("beforeunload", (event) => this.unsaved && event.preventDefault());
  }

  get rows() {
    return this.sheet.rows;
  }

  /**
   * @param {Row} row
   * @param {string} column
   * @param {string} cell
   */
  edit(row, column, cell) {
    if (cell) row[column] = cell;
    else delete row[column];
    this.sheet.edited = Date.now();
    this.#save("edit");
  }

  /**
   * @param {Row} row
   * @param {number} at
   */
  insert(row, at) {
    this.rows.splice(at, 0, row);
    this.sheet.edited = Date.now();
    this.#save("cards");
  }

  /** @param {Row} row */
  delete(row) {
    const at = this.rows.indexOf(row);
    this.rows.splice(at, 1);
    this.sheet.deleted.unshift({ at, row });
    this.sheet.edited = Date.now();
    this.#save("cards");
  }

  /** @param {Row} row */
  undelete(row) {
    const gone = this.sheet.deleted.find((each) => each.row === row);
    if (!gone) return;
    this.sheet.deleted = this.sheet.deleted.filter((each) => each !== gone);
    this.insert(row, gone.at);
  }

  /**
   * Works on another sheet, and shelves this one.
   * @param {Sheet} sheet
   */
  open(sheet = this.#fresh()) {
    this.#shelve(this.sheet);
    this.earlier = this.earlier.filter((each) => each !== sheet);
    this.sheet = sheet;
    this.#save("cards");
  }

  /** @param {Sheet} sheet */
  discard(sheet) {
    this.earlier = this.earlier.filter((each) => each !== sheet);
    this.#save("kept");
  }

  /** @returns {Sheet} */
  #fresh() {
    return { title: BUILT_IN, rows: structuredClone(this.#builtIn), deleted: [], edited: 0 };
  }

  /** @param {Sheet} sheet */
  #shelve(sheet) {
    const same = (/** @type {Sheet} */ other) => JSON.stringify(other) === JSON.stringify(sheet);
    if (sheet.edited && !this.earlier.some(same)) this.earlier.unshift(sheet);
  }

  /** @returns {Kept | null} what another tab, or an earlier visit, has stored meanwhile */
  #news() {
    try {
      const stored = localStorage.getItem(this.#key);
      if (stored === this.#stored) return null;
      this.#stored = stored;
      const kept = JSON.parse(stored ?? "null");
      return Array.isArray(kept?.sheet?.rows) ? kept : null;
    } catch {
      return null;
    }
  }

  #follow() {
    const kept = !this.unsaved && this.#news();
    if (!kept) return;
    ({ sheet: this.sheet, earlier: this.earlier } = kept);
    this.dispatchEvent(new Event("cards"));
  }

  /** @param {string} change */
  #save(change) {
    const rival = this.#news();
    for (const sheet of rival ? [...rival.earlier, rival.sheet] : []) this.#shelve(sheet);
    const stored = JSON.stringify({ sheet: this.sheet, earlier: this.earlier });
    try {
      localStorage.setItem(this.#key, stored);
      [this.#stored, this.unsaved] = [stored, false];
    } catch {
      this.unsaved = true;
    }
    for (const kind of new Set([change, "kept", ...(rival ? ["clash"] : [])]))
      this.dispatchEvent(new Event(kind));
  }
}
