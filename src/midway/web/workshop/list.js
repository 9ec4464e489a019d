// The draft's cards by deck, to search and to choose from.

import { picture } from "../sdk/art.js";
import { capital, el } from "../sdk/dom.js";
import { morph } from "../sdk/morph.js";
import { chip } from "../sdk/pieces.js";
import { field, select } from "../ui/forms.js";

/** @import { Row } from "./draft.js" */
/** @import { Bench } from "./editor.js" */
/** @import { Lab } from "./lab.js" */

export const FAULTY = "!";
export const WARNED = "?";
const OWN = "+";
const PAUSE_MS = 250;

/**
 * @param {Bench} bench
 * @param {Lab} lab
 * @param {(row: Row | undefined) => void} choose
 */
export function cardList({ workshop, draft, verdict }, lab, choose) {
  const decks = workshop.decks.map((deck) => deck.name);
  const search = el("input", { type: "search" });
  /** @type {[string, string][]} */
  const named = decks.map((deck) => [deck, capital(deck)]);
  const only = select(
    "only",
    [
      ["", "All cards"],
      [OWN, "New and changed"],
      [FAULTY, "With problems"],
      [WARNED, "With warnings"],
      ...named,
    ],
    "",
  );
  const controls = el("div", "pair-of-fields", field("Search", search), field("Show", only));
  const entries = el("div", "entries");
  /** @type {Row | undefined} */
  let chosen;

  const deckOf = (/** @type {Row} */ row) => decks.find((deck) => deck === row["deck"]) ?? "";

  /** @param {Row} row */
  function shown(row) {
    const cells = Object.values(row).join(" ").toLowerCase();
    const words = search.value.toLowerCase().split(/\s+/);
    const marks = [verdict.faulty(row) && FAULTY, verdict.warnings(row).length > 0 && WARNED];
    const kept = ["", deckOf(row), draft.standing(row) && OWN, ...marks].includes(only.value);
    return kept && words.every((word) => cells.includes(word));
  }

  /** @param {Row} row */
  function entry(row) {
    const { name = "No name", art, copies = "1" } = row;
    return el(
      "li",
      { "data-key": draft.keyOf(row) },
      el(
        "button",
        { class: "entry", "aria-current": row === chosen && "true" },
        picture({ art, deck: deckOf(row) }),
        el("span", "entry-name", name),
        verdict.faulty(row)
          ? chip("warning", "Problem")
          : verdict.warnings(row).length > 0 && chip("caution", "Warning"),
        row["manual"] && chip("", "Manual"),
        lab.effectOf(row),
        Number(copies) !== 1 &&
          /^\d+$/.test(copies) &&
          el("small", "quiet", `×${copies.slice(0, 5)}`),
      ),
    );
  }

  /** An expansion's own cards come first. */
  function draw() {
    const rows = draft.rows.filter(shown);
    const group = (/** @type {Row} */ row) =>
      draft.baseRows.length && draft.standing(row) ? `${draft.standing(row)} cards` : deckOf(row);
    const grouped = rows.map((row) => ({ row, under: group(row) }));
    const sections = ["New cards", "Changed cards", "", ...decks].map((name) => {
      const own = grouped.filter(({ under }) => under === name).map(({ row }) => entry(row));
      const heading = el("h2", "", `${name || "No deck"} · ${own.length}`);
      return own.length > 0 && el("section", { "data-key": name }, heading, el("ul", "", own));
    });
    morph(entries, el("div", "", rows.length ? sections : el("p", "quiet", "No cards to show.")));
  }

  controls.addEventListener("input", draw);
  entries.addEventListener("click", ({ target, detail }) => {
    const key = target instanceof Element && target.closest("li")?.getAttribute("data-key");
    const row = draft.rows.find((each) => draft.keyOf(each) === key);
    if (row && detail < 2) choose(row);
  });
  lab.addEventListener("change", draw);
  // A long list is too slow to draw at every key.
  let waiting = 0;
  verdict.addEventListener("change", () => {
    clearTimeout(waiting);
    waiting = setTimeout(draw, PAUSE_MS);
  });

  return {
    element: el("div", "card-list", controls, entries),
    /** The deck that it is narrowed to, if any. */
    deck: () => decks.find((deck) => deck === only.value),
    /** @param {string} wanted a deck, FAULTY, WARNED, or "" for all */
    narrow(wanted) {
      [search.value, only.value] = ["", wanted];
      draw();
    },
    /** @param {Row | undefined} row that must not be filtered out */
    reveal(row) {
      if (row && !shown(row)) this.narrow("");
    },
    /** @param {Row | undefined} row */
    mark(row) {
      const moved = chosen !== row;
      chosen = row;
      draw();
      if (!moved) return;
      const item = entries.querySelector("[aria-current]")?.getBoundingClientRect();
      const { top, bottom } = entries.getBoundingClientRect();
      if (item && (item.top < top || item.bottom > bottom))
        entries.scrollTop += item.top - (top + bottom) / 2;
    },
  };
}
