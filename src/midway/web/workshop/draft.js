// The draft that is open: the cards that result from its sheet, and the ways to change them.
// A card is one object for as long as the page lives, whatever other tabs do to its cells.

import { usePictures } from "../sdk/art.js";
import { alike, cardsOf, keyInBase, newKey, plainName, rowsOfBase } from "./sheets.js";

/** @import { Workshop } from "../protocol.js" */
/** @import { Keeper } from "./keeper.js" */
/** @typedef {import("./sheets.js").Row} Row */

/** Says "edit" when a cell or a picture changes, and "cards" when the rows may have. */
export class Draft extends EventTarget {
  /** @type {Row[]} */
  rows = [];
  /** @type {Map<string, Row>} */
  #byKey = new Map();
  /** @type {WeakMap<Row, string>} */
  #keys = new WeakMap();
  #workshop;
  #columns;
  /** The cards to compare with, by name. A whole pack may still have begun as the built-in one. */
  #originals;

  /**
   * @param {Workshop} workshop
   * @param {Keeper} keeper
   */
  constructor(workshop, keeper) {
    super();
    this.#workshop = workshop;
    this.keeper = keeper;
    this.baseRows = rowsOfBase(workshop, keeper.sheet.base);
    this.#columns = new Map(workshop.decks.map(({ name, columns }) => [name, columns]));
    const originals = this.baseRows.length ? this.baseRows : workshop.pack;
    this.#originals = new Map(originals.map((row) => [plainName(row), row]));
    this.#follow();
    keeper.addEventListener("merged", () => this.#follow());
  }

  get sheet() {
    return this.keeper.sheet;
  }

  /** @param {Row} row */
  keyOf(row) {
    return this.#keys.get(row) ?? "";
  }

  /**
   * @param {Row} row
   * @returns {"New" | "Changed" | ""}
   */
  standing(row) {
    const original = this.#originals.get(plainName(row));
    if (!original) return "New";
    const columns = this.#columns.get(original["deck"] ?? "") ?? [];
    const differs = columns.some(
      ({ name, default: usual }) => (row[name] || usual || "") !== (original[name] || usual || ""),
    );
    return differs ? "Changed" : "";
  }

  /** The names of the cards that it adds or changes. */
  changed() {
    return this.rows.filter((row) => this.standing(row)).map((row) => row["name"] ?? "");
  }

  /** The cards of the base that are gone, whether deleted or renamed. */
  removed() {
    const names = new Set(this.rows.map(plainName));
    return this.baseRows.filter((row) => !names.has(plainName(row)));
  }

  /** As a sheet for `--add`. */
  expansion() {
    const gone = this.removed().map(({ deck = "", name = "" }) => ({ deck, name, copies: "0" }));
    return [...this.sheet.changes.map(({ cells }) => cells), ...gone];
  }

  /**
   * What is typed also settles any doubt about what the cell held.
   * @param {Row} row
   * @param {string} column
   * @param {string} cell
   */
  edit(row, column, cell) {
    if (cell) row[column] = cell;
    else delete row[column];
    delete row[`?${column}`];
    this.#note(row);
    this.#save("edit");
  }

  /**
   * @param {Row} cells
   * @param {Row} [after]
   */
  insert(cells, after) {
    const { changes } = this.sheet;
    const at = changes.findIndex(({ key }) => after && key === this.keyOf(after));
    const key = newKey();
    changes.splice(at + 1 || changes.length, 0, { key, cells });
    return this.#rearranged(key);
  }

  /** @param {Row} row */
  delete(row) {
    const key = this.keyOf(row);
    this.sheet.changes = this.sheet.changes.filter((each) => each.key !== key);
    this.sheet.deleted.unshift({ key, cells: { ...row } });
    this.sheet.deleted = this.sheet.deleted.filter((each, at) => at < 500 || each.key[0] === "=");
    this.#rearranged(key);
  }

  /** @param {string} key */
  undelete(key, at = Infinity) {
    const gone = this.sheet.deleted.find((each) => each.key === key);
    if (!gone) return this.rows.find((row) => this.keyOf(row) === key);
    this.sheet.deleted = this.sheet.deleted.filter((each) => each !== gone);
    const original = this.original(key);
    if (!original || !alike(original, gone.cells)) this.sheet.changes.splice(at, 0, gone);
    return this.#rearranged(key);
  }

  /** @param {string} key */
  original(key) {
    return this.baseRows.find((row) => keyInBase(row) === key);
  }

  /** @type {(row: Row, cells: Row) => void} */
  rewrite(row, cells) {
    overwrite(row, cells);
    this.#note(row);
    this.#rearranged("");
  }

  /** @param {string} title */
  rename(title) {
    this.sheet.title = title;
    this.keeper.save();
  }

  /** @type {(name: string, id: string | null) => void} */
  setPicture(name, id) {
    if (id) this.sheet.pictures[name] = id;
    else delete this.sheet.pictures[name];
    usePictures(this.sheet.pictures);
    this.#save("edit");
  }

  /** @param {Row} row */
  #note(row) {
    const [key, { changes }] = [this.keyOf(row), this.sheet];
    const [at, original] = [changes.findIndex((each) => each.key === key), this.original(key)];
    if (!this.rows.includes(row)) return; // deleted in another tab
    const change = original && alike(original, row) ? [] : [{ key, cells: { ...row } }];
    changes.splice(at < 0 ? changes.length : at, 1, ...change);
  }

  /** @param {string} key */
  #rearranged(key) {
    this.keeper.save();
    this.#follow();
    return this.#byKey.get(key);
  }

  #follow() {
    usePictures(this.sheet.pictures);
    this.rows = [...cardsOf(this.#workshop, this.sheet)].map(([key, cells]) => {
      const row = this.#byKey.get(key) ?? {};
      if (!alike(row, cells)) overwrite(row, cells);
      this.#byKey.set(key, row);
      this.#keys.set(row, key);
      return row;
    });
    this.dispatchEvent(new Event("cards"));
  }

  /** @param {string} change */
  #save(change) {
    this.keeper.save();
    this.dispatchEvent(new Event(change));
  }
}

/** @type {(row: Row, cells: Row) => void} */
function overwrite(row, cells) {
  for (const column of Object.keys(row)) delete row[column];
  Object.assign(row, cells);
}
