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
import { offerDownload } from "./download.js";
import { Draft } from "./draft.js";
import { offerDrafts, openDraft } from "./drafts.js";
import { cardEditor } from "./editor.js";
import { Lab } from "./lab.js";
import { cardList, FAULTY, WARNED } from "./list.js";
import { offerOutput } from "./output.js";
import { overview } from "./overview.js";
import { address, asked, navigation, onePane } from "./place.js";
import { draftStatus } from "./status.js";
import { tryCard } from "./trial.js";
import { Verdict } from "./verdict.js";

/** @import { Workshop } from "../protocol.js" */
/** @import { Row } from "./draft.js" */

const MOST_ROWS = 2000;
const TRY = "Try this card";
const OVERVIEW = "all"; // in the place of a card

/**
 * @param {HTMLElement} page
 * @param {string} name
 */
export async function showWorkshop(page, name) {
  const offer = await gameOffer(name);
  document.title = `${offer.title} workshop - Midway`;
  fill(page, el("p", "sheet quiet", "Opening the workshop…"));
  /** @type {Promise<Workshop>} */
  const wanted = call(`/games/${name}/workshop`);
  const styled = loadStyles("workshop/workshop.css");
  const [game, workshop] = await Promise.all([loadGame(name), wanted, styled]);
  const decks = workshop.decks.map((deck) => deck.name);
  const draft = new Draft(workshop, await openDraft(name, workshop, asked("draft")));
  const verdict = new Verdict(name, draft);
  const bench = { name, game, workshop, draft, verdict, offer };
  const lab = new Lab(bench);
  const go = navigation(draft.sheet.id, show);
  const list = cardList(bench, lab, choose);
  const status = draftStatus(draft, verdict, showFaulty, showWarned);
  const about = overview(bench, { choose, add: addBlank });
  const desk = el("section", { class: "desk", "aria-label": "The card", tabindex: -1 });
  const root = el("div", "workshop");
  /** @type {ReturnType<typeof cardEditor> | undefined} */
  let editor;
  /** @type {Row | undefined | null} */
  let shown = null;

  function show() {
    const row = draft.rows.find((each) => draft.keyOf(each) === asked("card"));
    root.classList.toggle("editing", Boolean(asked("card")));
    if (row === shown) editor?.follow();
    else {
      editor = row && cardEditor(bench, row, lab);
      desk.classList.toggle("of-draft", !row);
      fill(desk, deskBar(row), editor ? editor.parts : about.element);
    }
    about.draw();
    list.mark((shown = row));
  }

  /** @param {Row | undefined} row */
  function choose(row) {
    status.tell("");
    go(row ? draft.keyOf(row) : null);
    if (row) desk.focus({ preventScroll: true });
  }

  /** @param {Row | undefined} row */
  function deskBar(row) {
    const back = button("All cards", () => go(null), "plain to-list");
    back.prepend(glyph("back"));
    /** @type {(label: string, act: () => unknown, look?: string) => HTMLElement} */
    const once = (label, act, look) => button(label, ({ detail }) => detail < 2 && act(), look);
    const setUp = async () => {
      trial.textContent = "Setting up…";
      await whenReady((pack) => row && tryCard(bench, pack, row)).finally(() => fill(trial, TRY));
    };
    const trial = once(TRY, setUp, "primary");
    return el(
      "div",
      "desk-bar",
      back,
      row && [
        trial,
        once("Duplicate", () => add({ ...row, name: unused(row["name"] ?? "Card") }, row)),
        once("Delete", () => remove(row)),
      ],
    );
  }

  /** @param {string} wanted */
  function unused(wanted) {
    const taken = new Set(draft.rows.map((row) => row["name"]?.toLowerCase()));
    let found = wanted;
    for (let n = 2; taken.has(found.toLowerCase()); n++) found = `${wanted} ${n}`;
    return found;
  }

  /** @type {(cells: Row, after?: Row) => void} */
  function add(cells, after) {
    if (draft.rows.length >= MOST_ROWS) return notify(`A pack holds at most ${MOST_ROWS} rows.`);
    const row = draft.insert(cells, after);
    list.reveal(row);
    choose(row);
    desk.querySelector("input")?.select();
  }

  function addBlank() {
    const deck = list.deck() ?? decks.find((each) => each === shown?.["deck"]) ?? `${decks[0]}`;
    add({ deck, name: unused(`New ${deck}`) });
  }

  /** No other card takes its place, where a second tap would delete that too. @param {Row} row */
  function remove(row) {
    const key = draft.keyOf(row);
    const at = draft.sheet.changes.findIndex((each) => each.key === key);
    draft.delete(row);
    go(null);
    desk.focus({ preventScroll: true });
    status.tell(`Deleted ${row["name"] ?? "a card"}.`, () =>
      choose(draft.undelete(key, at < 0 ? undefined : at)),
    );
  }

  /** @type {(which: string, among: (row: Row) => boolean) => void} */
  function showOnly(which, among) {
    list.narrow(which);
    choose(onePane() ? undefined : draft.rows.find(among));
  }

  function showFaulty() {
    showOnly(FAULTY, (row) => verdict.faulty(row));
  }

  function showWarned() {
    showOnly(WARNED, (row) => verdict.warnings(row).length > 0);
  }

  /** @param {(pack: Row[], players: number[]) => unknown} act */
  async function whenReady(act) {
    const { problems, players, pack } = await verdict.settle();
    if (!problems.length) return act(pack, players);
    const own = shown && verdict.faulty(shown);
    if (!own && problems.some(({ card }) => card !== null)) showFaulty();
    return notify(`Mend ${own ? "this card's" : "the draft's"} problems first.`);
  }

  /** @type {(pack: Row[], players: number[]) => Promise<void>} */
  async function play(pack, players) {
    lab.playtests(pack).catch(() => {}); // so that this version's games are found after more edits
    const form = newTable({ ...offer, players }, (await menu()).bots, pack, draft.sheet.pictures);
    openDialog(`${offer.title}, with your cards`, form);
  }

  const actions = el(
    "div",
    "draft-actions",
    button("Drafts", () => offerDrafts(bench)),
    button("Download", () => offerDownload(bench)),
    button("Balance", () => whenReady((pack) => lab.open(pack))),
    button("Print", () => whenReady((pack) => offerOutput(bench, pack))),
    button("Start a table", () => whenReady(play), "primary"),
  );
  list.element.append(
    el(
      "div",
      "list-actions",
      button("Add a card", addBlank),
      button("This draft", () => (status.tell(""), go(onePane() ? OVERVIEW : null))),
    ),
  );
  fill(
    root,
    el("header", "", el("h1", "", `${offer.title} workshop`), status.line, actions),
    status.warnings,
    status.remarks,
    list.element,
    desk,
    status.news,
  );
  fill(page, root);
  draft.addEventListener("cards", show);
  for (const source of [verdict, lab]) source.addEventListener("change", () => editor?.refresh());
  // An address of format 1 names a card by its number.
  const numbered = /^\d{1,4}$/.test(asked("card") ?? "") && draft.rows[Number(asked("card")) - 1];
  const card = numbered ? draft.keyOf(numbered) : asked("card");
  history.replaceState(history.state, "", address(draft.sheet.id, card));
  show();
}
