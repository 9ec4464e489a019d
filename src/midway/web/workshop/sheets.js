// A draft as it is stored: its changes to a base. These functions make, read and merge such sheets.

import { newSecret } from "../net/storage.js";

/** @import { Change, Sheet, Workshop } from "../protocol.js" */
/** @typedef {Record<string, string>} Row a card's cells, as they were typed */

export const newKey = () => newSecret().slice(0, 12);

/** @param {Row} row of the base */
export const keyInBase = (row) => `=${row["name"]}`;

/** @param {unknown} one @param {unknown} other */
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @param {Row} row */
export const plainName = (row) => (row["name"] ?? "").trim().replace(/\s+/g, " ").toLowerCase();

/**
 * @param {Workshop} workshop
 * @param {Sheet["base"]} base
 */
export function rowsOfBase(workshop, base) {
  return { pack: workshop.pack, expansion: workshop.expanded ?? workshop.pack, none: [] }[base];
}

/**
 * Rows laid over a base, as `--add` lays them.
 * @param {Workshop} workshop
 * @param {Partial<Sheet> & Pick<Sheet, "title" | "base">} about
 * @param {Row[]} rows
 * @returns {Sheet}
 */
export function newSheet(workshop, about, rows = []) {
  const base = new Map(rowsOfBase(workshop, about.base).map((row) => [plainName(row), row]));
  /** @type {Sheet} */
  const sheet = { id: newKey(), changes: [], deleted: [], pictures: {}, remarks: [], ...about };
  for (const cells of rows) {
    const known = base.get(plainName(cells));
    base.delete(plainName(cells)); // a second row of that name is another card, and a problem
    if (known && /^0+([.,]0+)?$/.test(cells["copies"] ?? ""))
      sheet.deleted.push({
        key: keyInBase(known),
        cells: { ...known, ...cells, copies: known["copies"] ?? "1" },
      });
    else sheet.changes.push({ key: known ? keyInBase(known) : newKey(), cells });
  }
  return sheet;
}

/**
 * Every card of the pack that results: the base's in their order, and then the new ones.
 * @param {Workshop} workshop
 * @param {Sheet} sheet
 * @returns {Map<string, Row>}
 */
export function cardsOf(workshop, sheet) {
  const cards = new Map(rowsOfBase(workshop, sheet.base).map((row) => [keyInBase(row), row]));
  for (const { key } of sheet.deleted) cards.delete(key);
  for (const { key, cells } of sheet.changes) cards.set(key, cells);
  return cards;
}

/**
 * What two tabs or devices made of one sheet. Where both changed a cell, ours stands, and their
 * card joins the deleted ones, so that nothing is lost.
 * @param {Workshop} workshop
 * @param {Sheet | null} before
 * @param {Sheet} ours
 * @param {Sheet} theirs
 * @returns {{sheet: Sheet, clashed: boolean}}
 */
export function merged(workshop, before, ours, theirs) {
  const start = before ?? { ...ours, changes: [], deleted: [], pictures: {} };
  const [old, own, other] = [
    cardsOf(workshop, start),
    cardsOf(workshop, ours),
    cardsOf(workshop, theirs),
  ];
  /** @type {Change[]} */
  const changes = [];
  /** @type {Change[]} */
  const lost = [];
  for (const key of new Set([...ours.changes, ...theirs.changes].map((each) => each.key))) {
    const [was, mine, yours] = [old.get(key), own.get(key), other.get(key)];
    const cells = mine && yours ? mergedCells(was ?? {}, mine, yours) : (mine ?? yours);
    if (!cells || ((!mine || !yours) && same(cells, was))) continue; // deleted, and not edited
    if (mine && yours && !alike(cells, mergedCells(was ?? {}, yours, mine)))
      lost.push({ key: newKey(), cells: yours });
    changes.push({ key, cells });
  }
  const gone = new Map([...theirs.deleted, ...ours.deleted].map((each) => [each.key, each]));
  for (const { key } of start.deleted) if (own.has(key) || other.has(key)) gone.delete(key);
  for (const { key } of changes) gone.delete(key);
  const title = ours.title === start.title ? theirs.title : ours.title;
  const pictures = mergedCells(start.pictures, ours.pictures, theirs.pictures);
  const sheet = { ...theirs, title, changes, deleted: [...lost, ...gone.values()], pictures };
  return { sheet, clashed: lost.length > 0 };
}

/** @type {(before: Row, ours: Row, theirs: Row) => Row} */
function mergedCells(before, ours, theirs) {
  const cells = Object.keys({ ...ours, ...theirs }).map((column) => [
    column,
    (ours[column] === before[column] ? theirs : ours)[column],
  ]);
  return Object.fromEntries(cells.filter(([, cell]) => cell !== undefined));
}

/** @type {(one: Row, other: Row) => boolean} whatever the order of their columns */
export function alike(one, other) {
  return Object.keys({ ...one, ...other }).every((column) => one[column] === other[column]);
}
