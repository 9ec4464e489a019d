// One card: a field for each of its cells, and the card as it would be drawn.
// The server's answers are shown around the fields, and never written into them.

import { picture } from "../sdk/art.js";
import { capital, el, fill, keepingFocus } from "../sdk/dom.js";
import { morph } from "../sdk/morph.js";
import { button, select } from "../ui/forms.js";
import { checker } from "./checker.js";
import { pickExample, pickPicture, pictureName } from "./pickers.js";
import { textField } from "./text.js";

/** @import { CardChecked, Caution, CellFlaw, ColumnOffer, GameOffer, Workshop } from "../protocol.js" */
/** @import { Game } from "../sdk/types.js" */
/** @import { Draft, Row } from "./draft.js" */
/** @import { Lab } from "./lab.js" */
/** @import { Verdict } from "./verdict.js" */
/** @typedef {{name: string, game: Game, workshop: Workshop, draft: Draft, verdict: Verdict, offer: GameOffer}} Bench */
/** @typedef {{message: string} & Partial<Pick<CellFlaw, "span" | "fix"> & Pick<Caution, "guess" | "mended">>} Remark */

const PAUSE_MS = 40;
const MOST_OFFERED = 40;
const STANDINGS = {
  New: "A new card.",
  Changed: "Changed from the built-in card.",
  "": "A built-in card.",
};
const COMMON = ["name", "deck", "copies", "text", "flavor", "art", "set", "origin", "manual"];
const MANUAL = "Its text is printed as it stands, and the card is left out of games played here.";
/** @type {Record<string, string>} */
const LABELS = { art: "Picture", flavor: "Flavour" };

/**
 * @param {Bench} bench
 * @param {Row} row
 * @param {Lab} lab
 */
export function cardEditor({ name, game, workshop, draft, verdict }, row, lab) {
  const form = el("div", "cells");
  const drawn = el("div", { class: "proof", role: "group", "aria-label": "The card as drawn" });
  const deck = () => workshop.decks.find((each) => each.name === row["deck"]);
  /** @type {Map<string, {control: HTMLElement, messages: HTMLElement}>} */
  const cells = new Map();
  /** @type {CellFlaw[]} */
  let flaws = [];
  /** @type {CellFlaw[]} */
  let warnings = [];
  const readBack = el("p", "read-back");
  const standing = el("div", "standing-line");
  const inUse = el("div", { class: "names-in-use", role: "group", "aria-label": "Names in use" });
  let names = verdict.whole?.names ?? [];
  /** The cells that the fields show, and the function that makes each show another. */
  let seen = { ...row };
  /** @type {Map<string, () => void>} */
  const redraw = new Map();

  /** The other cards whose names may be in its text. */
  const mentioned = () => {
    const said = (row["text"] ?? "").toLowerCase();
    const all = draft.rows.map((other) => other["name"]?.trim() ?? "");
    return all.filter((each) => each && said.includes(each.toLowerCase().slice(0, 4))).slice(0, 50);
  };

  const check = checker(`/drafts/card?game=${name}`, PAUSE_MS, {
    ask: () => ({ card: row, names, cards: mentioned(), caret: text.caret() }),
    answered(/** @type {CardChecked} */ proof, current) {
      morph(drawn, el("div", "", game.face(proof.face)));
      if (!current) return;
      form.classList.remove("stale");
      [flaws, warnings] = [proof.problems, proof.warnings];
      fill(readBack, proof.read_back && [el("b", "", "Midway will: "), proof.read_back]);
      verdict.note(row, flaws.length > 0);
      showFlaws();
      text.show(flaws, warnings, proof.next);
    },
    failed: (trouble) => fill(drawn, el("p", "problems", trouble)),
  });
  const text = textField(row["text"] ?? "", check);

  /** @type {(column: string, cell: string) => void} */
  function edit(column, cell) {
    draft.edit(row, column, cell);
    seen = { ...row };
    check();
    drawAround();
    form.classList.add("stale");
    if (column === "deck") rebuild(column);
  }

  /** What another tab has changed goes into the fields, which otherwise stay as they are. */
  function follow() {
    const changed = Object.keys({ ...seen, ...row }).filter((each) => seen[each] !== row[each]);
    seen = { ...row };
    if (!changed.length) return;
    if (changed.some((each) => each === "deck" || !redraw.has(each))) keepingFocus(form, build);
    for (const column of changed) redraw.get(column)?.();
    check();
    drawAround();
  }

  function drawAround() {
    const [original, how] = [draft.original(draft.keyOf(row)), draft.standing(row)];
    const effect = lab.effectOf(row);
    refill(standing, [how, effect?.outerHTML], () => [
      el("small", "quiet", STANDINGS[original && how ? "Changed" : how]),
      original && how && button("Revert", () => draft.rewrite(row, original), "plain"),
      effect && el("small", "quiet", "Effect on winning: ", effect),
    ]);
    refill(inUse, [names, row[workshop.quoted]], () =>
      names.slice(0, MOST_OFFERED).map(nameToggle),
    );
  }

  /** @param {string} offered */
  function nameToggle(offered) {
    const own = (row[workshop.quoted] ?? "").split(/[,;|/+]/).map((each) => each.trim());
    const others = own.filter((each) => each && each.toLowerCase() !== offered.toLowerCase());
    const has = others.length < own.filter(Boolean).length;
    const toggle = button(offered, () => {
      edit(workshop.quoted, (has ? others : [...others, offered]).join(", "));
      redraw.get(workshop.quoted)?.();
    });
    return Object.assign(toggle, { ariaPressed: `${has}` });
  }

  /** @param {string} column to leave the focus on */
  function rebuild(column) {
    build();
    cells.get(column)?.control.focus();
  }

  function makeManual() {
    const tick = cells.get("manual")?.control;
    tick?.click();
    tick?.focus();
  }

  function showFlaws() {
    for (const [column, { control, messages }] of cells) {
      const about = (/** @type {{column: string | null}} */ each) => each.column === column;
      /** @type {Remark[]} */
      let own = flaws.filter(about);
      // Only the whole pack can tell that a name is taken.
      if (column === "name" && !own.length) own = verdict.flaws(row).filter(about);
      const doubts = [...warnings, ...verdict.warnings(row)]
        .filter(about)
        .filter(({ message }, at, all) => all.findIndex((each) => each.message === message) === at);
      control.ariaInvalid = `${own.length > 0}`;
      refill(messages, [own, doubts, row[`?${column}`]], () => [
        ...own.map((flaw) => remark("", column, flaw)),
        own.some(({ span }) => span) &&
          button("Keep these words: make it manual", makeManual, "plain"),
        row[`?${column}`] &&
          button("It is right as it is", () => edit(column, row[column] ?? ""), "plain"),
        ...doubts.map((warning) => remark("caution", column, warning)),
      ]);
    }
  }

  /** @type {(look: string, column: string, remark: Remark) => HTMLElement} */
  function remark(look, column, { message, fix, guess, mended }) {
    const use = (/** @type {string} */ word, /** @type {() => void} */ mend) =>
      button(`Use “${word.replaceAll('"', "")}”`, mend);
    return el(
      "p",
      look,
      el("span", "", look && el("b", "", "Warning: "), message),
      fix && use(fix.text, () => text.mend(fix)),
      guess && mended && use(guess, () => (edit(column, mended), rebuild(column))),
    );
  }

  /**
   * @param {string} column
   * @param {HTMLElement} control
   * @param {{hint?: string, look?: string, body?: HTMLElement[]}} how
   */
  function cell(column, control, { hint, look = "", body = [control] }) {
    const id = (control.id = `cell-${cells.size}`);
    const messages = el("div", { class: "messages", id: `${id}-messages`, "aria-live": "polite" });
    control.setAttribute("aria-describedby", `${id}-messages ${id}-hint`);
    cells.set(column, { control, messages });
    const label = el("label", { for: id }, LABELS[column] ?? capital(column.replaceAll("_", " ")));
    const about = el("small", { id: `${id}-hint` }, hint && capital(hint));
    return el("div", `field ${look}`, label, body, messages, about);
  }

  /** @param {Pick<ColumnOffer, "name"> & Partial<ColumnOffer>} column */
  function plainCell({ name, about, choices = [], least = null, default: usual }, look = "") {
    const value = row[name] ?? "";
    // A select must be able to show a wrong value, and a number's field must keep one.
    const control = choices.length
      ? select(
          name,
          [...new Set([usual || "", ...choices, value || usual || ""])].map((each) => [
            each,
            capital(each),
          ]),
          value || usual || "",
        )
      : value.includes("\n")
        ? el("textarea", { name, rows: 3 }, value)
        : el("input", { name, value, placeholder: usual ?? null, autocomplete: "off" });
    if (least !== null && least >= 0) control.inputMode = "numeric";
    control.addEventListener("input", () => edit(name, control.value));
    if (!choices.length) redraw.set(name, () => (control.value = row[name] ?? ""));
    const silent = choices.length > 0 || COMMON.includes(name);
    const body = name === workshop.quoted ? [control, inUse] : [control];
    return cell(name, control, { hint: silent ? "" : about, look, body });
  }

  function textCell() {
    const examples = deck()?.examples ?? [];
    const more = button("Example sentences", () => pickExample(examples, text.append), "plain");
    more.hidden = !examples.length;
    redraw.set("text", () => text.replace(row["text"] ?? ""));
    const keys = el("span", "keys", " Enter finishes a word, and Tab goes to the others.");
    const element = cell("text", text.input, {
      look: "wide",
      body: [text.box, text.words, readBack],
    });
    element.append(
      el("div", "prompting", el("small", "", "Type, or pick the next word.", keys), more),
    );
    return element;
  }

  function manualCell() {
    const control = el("input", { type: "checkbox", checked: Boolean(row["manual"]) });
    control.addEventListener("input", () => edit("manual", control.checked ? "yes" : ""));
    return cell("manual", control, { hint: MANUAL, look: "wide tick" });
  }

  function artCell() {
    const [art, own] = [() => row["art"] ?? "", deck()?.name ?? ""];
    const choose = (/** @type {string} */ chosen) => (edit("art", chosen), draw());
    const control = button("", () => pickPicture(draft, own, art(), choose), "art-choice");
    const draw = () => fill(control, picture({ art: art(), deck: own }), pictureName(art()));
    draw();
    redraw.set("art", draw);
    return cell("art", control, { look: "double" });
  }

  function build() {
    cells.clear();
    redraw.clear();
    const usual = workshop.decks[0]?.columns.filter(({ name }) => COMMON.includes(name));
    const columns = deck()?.columns ?? usual ?? [];
    const common = (/** @type {string} */ name) =>
      columns.find((each) => each.name === name) ?? { name };
    const own = columns.filter(({ name }) => !COMMON.includes(name));
    // Notes, and cells that this deck has no use for, stay in sight.
    const others = Object.keys(row).filter(
      (name) => name[0] !== "?" && !columns.some((each) => each.name === name),
    );
    fill(
      form,
      standing,
      plainCell(common("name"), "double"),
      plainCell(common("deck")),
      plainCell(common("copies")),
      textCell(),
      manualCell(),
      own.map((column) => column.name !== workshop.quoted && plainCell(column)),
      own.map((column) => column.name === workshop.quoted && plainCell(column, "wide")),
      artCell(),
      plainCell(common("set")),
      plainCell(common("origin")),
      others.map((name) => plainCell({ name }, "double")),
      plainCell(common("flavor"), "wide"),
    );
  }

  text.input.addEventListener("input", () => edit("text", text.input.value));
  build();
  drawAround();
  check();
  return {
    parts: [drawn, form],
    follow,
    /** After the whole draft has been checked. */
    refresh() {
      const before = names;
      names = verdict.whole?.names ?? names;
      showFlaws();
      drawAround();
      if (`${names}` !== `${before}`) check();
    },
  };
}

/**
 * Only if `facts` have changed, so that no button is replaced in the middle of a tap.
 * @type {(element: HTMLElement, facts: unknown, made: () => import("../sdk/dom.js").Child[]) => void}
 */
function refill(element, facts, made) {
  if (element.dataset["shown"] === JSON.stringify(facts)) return;
  element.dataset["shown"] = JSON.stringify(facts);
  keepingFocus(element, () => fill(element, made()));
}
