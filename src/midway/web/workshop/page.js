// The card workshop: a draft's cards, the one that is being edited, and the ways in and out.

import { glyph } from "../sdk/art.js";
import { el, fill } from "../sdk/dom.js";
import { call } from "../net/api.js";
import { openDialog } from "../ui/dialog.js";
import { button } from "../ui/forms.js";
import { loadGame, loadStyles } from "../ui/games.js";
import { gameOffer, menu } from "../net/menu.js";
import { newTable } from "../ui/new-table.js";
import { notify } from "../net/notice.js";
import { Draft } from "./draft.js";
import { cardEditor } from "./editor.js";
import { offerDownload, offerSources } from "./files.js";
import { cardList, FAULTY, WARNED } from "./list.js";
import { draftStatus } from "./status.js";
import { Verdict } from "./verdict.js";

/** @import { Workshop } from "../protocol.js" */
/** @import { Row, Sheet } from "./draft.js" */

const MOST_ROWS = 2000;

/**
 * @param {HTMLElement} page
 * @param {string} name
 */
export async function showWorkshop(page, name) {
  const offer = await gameOffer(name);
  document.title = `${offer.title} workshop - Midway`;
  fill(page, el("p", "sheet quiet", "Opening the workshop…"));
  /** @type {Promise<Workshop>} */
  const asked = call(`/games/${name}/workshop`);
  const styled = loadStyles("workshop/workshop.css");
  const [game, workshop] = await Promise.all([loadGame(name), asked, styled]);
  const decks = workshop.decks.map((deck) => deck.name);
  const draft = new Draft(name, workshop.pack);
  const verdict = new Verdict(name, draft);
  const list = cardList(decks, draft, verdict, choose);
  const status = draftStatus(draft, verdict, showFaulty, showWarned);
  const desk = el("section", { class: "desk", "aria-label": "The card", tabindex: -1 });
  const root = el("div", "workshop");
  /** @type {ReturnType<typeof cardEditor> | undefined} */
  let editor;
  /** @type {Row | undefined} */
  let shown;

  /** The address names the card, so that a reload keeps it and a phone's Back button leaves it. */
  function show() {
    const wanted = new URLSearchParams(location.search).get("card");
    const chosen = draft.rows[Number(wanted) - 1];
    const row = chosen ?? draft.rows[0];
    root.classList.toggle("editing", Boolean(chosen));
    if (row !== shown) editor = row && cardEditor({ name, game, workshop, draft, verdict }, row);
    if (row && editor) fill(desk, deskBar(row), editor.parts);
    else fill(desk, el("p", "quiet", "This draft has no cards. Add one, or open another."));
    list.mark((shown = row));
  }

  /** @param {Row | undefined} row none to go back to the list */
  function choose(row) {
    const address = location.pathname + (row ? `?card=${draft.rows.indexOf(row) + 1}` : "");
    history[row && !location.search ? "pushState" : "replaceState"](null, "", address);
    show();
    const place = row ? desk : root.querySelector(".entry[aria-current]");
    if (row) scrollTo(0, 0);
    if (place instanceof HTMLElement) place.focus({ preventScroll: Boolean(row) });
  }

  /** @param {Row} row */
  function deskBar(row) {
    const back = button("All cards", () => choose(undefined), "plain to-list");
    back.prepend(glyph("back"));
    const at = draft.rows.indexOf(row);
    return el(
      "div",
      "desk-bar",
      back,
      el("h2", "", `Row ${at + 2}`),
      button("Duplicate", () => add({ ...row, name: unused(row["name"] ?? "Card") }, at + 1)),
      button("Delete", () => remove(row)),
    );
  }

  /** @param {string} wanted */
  function unused(wanted) {
    const taken = new Set(draft.rows.map((row) => row["name"]?.toLowerCase()));
    let found = wanted;
    for (let n = 2; taken.has(found.toLowerCase()); n++) found = `${wanted} ${n}`;
    return found;
  }

  /** @type {(row: Row, at: number) => void} */
  function add(row, at) {
    if (draft.rows.length >= MOST_ROWS) return notify(`A pack holds at most ${MOST_ROWS} rows.`);
    draft.insert(row, at);
    list.narrow(list.deck() ?? "");
    choose(row);
    desk.querySelector("input")?.select();
  }

  function addBlank() {
    const deck = list.deck() ?? decks.find((each) => each === shown?.["deck"]) ?? `${decks[0]}`;
    const last = draft.rows.findLastIndex((row) => row["deck"] === deck);
    add({ deck, name: unused(`New ${deck}`) }, last + 1);
  }

  /** @param {Row} row */
  function remove(row) {
    draft.delete(row);
    if (!list.element.offsetParent)
      choose(undefined); // a phone shows one or the other
    else desk.focus();
    status.tell([`Deleted ${row["name"] ?? "a card"}.`], () => undelete(row));
  }

  /** @param {Row} row */
  function undelete(row) {
    draft.undelete(row);
    choose(row);
  }

  /** @type {(sheet?: Sheet, remarks?: string[]) => void} */
  function open(sheet, remarks = []) {
    const before = draft.sheet;
    history.replaceState(null, "", location.pathname);
    draft.open(sheet);
    list.narrow("");
    status.tell([`Opened: ${draft.sheet.title}.`, ...remarks], () => open(before));
  }

  /** @type {(which: string, among: (row: Row) => boolean) => void} */
  function showOnly(which, among) {
    list.narrow(which);
    choose(list.element.offsetParent && desk.offsetParent ? draft.rows.find(among) : undefined);
  }

  function showFaulty() {
    showOnly(FAULTY, (row) => verdict.faulty(row));
  }

  function showWarned() {
    showOnly(WARNED, (row) => verdict.warnings(row).length > 0);
  }

  async function play() {
    const { problems, players, pack } = await verdict.settle();
    if (!problems.length) {
      const form = newTable({ ...offer, players }, (await menu()).bots, pack);
      return openDialog(`${offer.title}, with your cards`, form);
    }
    if (problems.some(({ card }) => card !== null)) showFaulty();
    return notify("Mend the draft's problems before you play with it.");
  }

  const actions = el(
    "div",
    "draft-actions",
    button("Open", () => offerSources(name, draft, workshop.expanded, { open, undelete })),
    button("Download", () => offerDownload(name, draft)),
    button("Start a table", play, "primary"),
  );
  list.element.append(button("Add a card", addBlank));
  fill(
    root,
    el("header", "", el("h1", "", `${offer.title} workshop`), status.line, actions),
    status.warnings,
    list.element,
    desk,
    status.news,
  );
  fill(page, root);
  draft.addEventListener("cards", show);
  verdict.addEventListener("change", () => editor?.refresh());
  addEventListener("popstate", show);
  show();
}
