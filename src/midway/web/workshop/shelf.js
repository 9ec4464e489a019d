// A designer's drafts: those on the server, and changes that have not reached it yet.

import { call } from "../net/api.js";
import { alike, keyInBase, newKey, newSheet, plainName } from "./sheets.js";

/** @import { Saved, Sheet, Shelf, Shelved, Workshop } from "../protocol.js" */
/** @import { Row } from "./sheets.js" */
/** @typedef {{sheet: Sheet, known: Saved | null, at: number, tab: string}} Unsent with the version that it changes */

/** Begins each version that this tab makes. */
export const TAB = newKey();

/** Whether it could be done. A browser may refuse all storage. @param {() => void} act */
function stored(act) {
  try {
    return (act(), true);
  } catch {
    return false;
  }
}

/**
 * @param {string} game
 * @param {Sheet} sheet
 * @param {Saved | null} known
 */
export function keepUnsent(game, sheet, known, at = Date.now()) {
  const unsent = JSON.stringify({ sheet, known, at, tab: TAB });
  return stored(() => localStorage.setItem(`unsent:${game}:${sheet.id}:${TAB}`, unsent));
}

/**
 * Every tab's, the oldest first, each with the function that forgets it unless it has changed.
 * @param {string} game
 * @returns {(Unsent & {forget: () => void})[]}
 */
export function unsent(game, id = "") {
  /** @type {ReturnType<typeof unsent>} */
  const found = [];
  stored(() => {
    for (const [key, text] of Object.entries(localStorage)) {
      if (!key.startsWith(`unsent:${game}:${id && `${id}:`}`)) continue;
      const forget = () => localStorage.getItem(key) === text && localStorage.removeItem(key);
      stored(() => found.push({ ...JSON.parse(text), forget }));
    }
  });
  return found.sort((a, b) => a.at - b.at);
}

/**
 * Sends what was left waiting for drafts that the server has never had.
 * @param {string} game
 * @param {Shelved[]} drafts that it has
 */
async function sendNew(game, drafts) {
  const waiting = unsent(game).filter(({ sheet }) => !drafts.some(({ id }) => id === sheet.id));
  for (const { sheet, tab, forget } of waiting) {
    const version = `${tab}-${newKey()}`;
    /** @type {Saved | null} */
    const saved = await call("/me/drafts", { game, sheet, had: null, version }).catch(() => null);
    if (saved?.version === version) forget();
  }
}

/**
 * The latest first.
 * @param {string} game
 * @returns {Promise<Shelved[]>}
 */
export async function shelved(game) {
  /** @type {Shelf} */
  const { drafts } = await call(`/me/drafts?game=${game}`);
  const waiting = unsent(game).map(({ sheet, at }) => ({
    ...sheet,
    changes: sheet.changes.length,
    changed: at / 1000,
  }));
  await sendNew(game, drafts);
  const byId = new Map([...drafts, ...waiting].map((each) => [each.id, each]));
  return [...byId.values()].sort((a, b) => b.changed - a.changed);
}

/** @type {(game: string, id: string) => Promise<void>} */
export async function discard(game, id) {
  await call(`/me/drafts/${id}/discard`, {});
  for (const each of unsent(game, id)) each.forget();
}

/** @typedef {{title: string, rows: Row[], deleted: {row: Row}[], edited: number}} FirstSheet */

/**
 * Format 1 kept whole packs, in the browser alone. They become unsent drafts.
 * @param {string} game
 * @param {Workshop} workshop
 */
export function adoptFirstFormat(game, workshop) {
  stored(() => {
    /** @type {{sheet: FirstSheet, earlier: FirstSheet[]} | null} */
    const kept = JSON.parse(localStorage.getItem(`draft:${game}`) ?? "null");
    if (!kept) return;
    const sheets = [kept.sheet, ...kept.earlier].filter(({ edited }) => edited);
    const latest = Math.max(...sheets.map(({ edited }) => edited));
    const moved = sheets.map((old, at) =>
      keepUnsent(game, converted(old, at, workshop), null, at ? old.edited : latest + 1),
    );
    if (moved.every(Boolean)) localStorage.removeItem(`draft:${game}`);
  });
}

/** @type {(old: FirstSheet, at: number, workshop: Workshop) => Sheet} */
function converted({ title, rows, deleted, edited }, at, workshop) {
  const base = title === "The built-in cards" ? "pack" : "none";
  const sheet = newSheet(workshop, { id: `${edited}-${at}`, title: title.slice(0, 200), base });
  const builtIn = new Map(base === "pack" ? workshop.pack.map((row) => [plainName(row), row]) : []);
  for (const [nth, cells] of rows.entries()) {
    const known = builtIn.get(plainName(cells));
    builtIn.delete(plainName(cells));
    if (!known || !alike(known, cells))
      sheet.changes.push({ key: known ? keyInBase(known) : `row-${nth}`, cells });
  }
  for (const [nth, { row }] of deleted.entries()) {
    const known = builtIn.get(plainName(row));
    builtIn.delete(plainName(row));
    sheet.deleted.push({ key: known ? keyInBase(known) : `deleted-${nth}`, cells: row });
  }
  for (const cells of builtIn.values()) sheet.deleted.push({ key: keyInBase(cells), cells });
  return sheet;
}
