// The draft's cards by deck, to search and to choose from.

import { picture } from "../sdk/art.js";
import { capital, el } from "../sdk/dom.js";
import { morph } from "../sdk/morph.js";
import { chip } from "../sdk/pieces.js";
import { field, select } from "../ui/forms.js";

/** @import { Draft, Row } from "./draft.js" */
/** @import { Verdict } from "./verdict.js" */

export const FAULTY = "!";
export const WARNED = "?";
const PAUSE_MS = 250;

/**
 * @param {string[]} decks
 * @param {Draft} draft
 * @param {Verdict} verdict
 * @param {(row: Row | undefined) => void} choose
 */
export function cardList(decks, draft, verdict, choose) {
  const search = el("input", { type: "search" });
  /** @type {[string, string][]} */
  const named = decks.map((deck) => [deck, capital(deck)]);
  const only = select(
    "only",
    [["", "All cards"], [FAULTY, "With problems"], [WARNED, "With warnings"], ...named],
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
    const kept = ["", deckOf(row), ...marks].includes(only.value);
    return kept && words.every((word) => cells.includes(word));
  }

  /** @param {[number, Row]} numbered */
  function entry([at, row]) {
    const { name = "No name", art, copies = "1" } = row;
    return el(
      "li",
      { "data-key": at },
      el(
        "button",
        { class: "entry", "data-at": at, "aria-current": row === chosen && "true" },
        picture({ art, deck: deckOf(row) }),
        el("span", "entry-name", name),
        verdict.faulty(row)
          ? chip("warning", "Problem")
          : verdict.warnings(row).length > 0 && chip("caution", "Warning"),
        row["manual"] && chip("", "Manual"),
        copies !== "1" && el("small", "quiet", `×${copies.slice(0, 5)}`),
      ),
    );
  }

  function draw() {
    const rows = [...draft.rows.entries()].filter(([, row]) => shown(row));
    const sections = ["", ...decks].map((deck) => {
      const own = rows.filter(([, row]) => deckOf(row) === deck);
      const heading = el("h2", "", `${deck || "No deck"} · ${own.length}`);
      return (
        own.length > 0 && el("section", { "data-key": deck }, heading, el("ul", "", own.map(entry)))
      );
    });
    morph(entries, el("div", "", rows.length ? sections : el("p", "quiet", "No cards to show.")));
  }

  controls.addEventListener("input", draw);
  entries.addEventListener("click", ({ target }) => {
    const at = target instanceof Element && target.closest(".entry")?.getAttribute("data-at");
    if (at) choose(draft.rows[Number(at)]);
  });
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
    /** @param {Row | undefined} row */
    mark(row) {
      chosen = row;
      draw();
      const item = entries.querySelector("[aria-current]")?.getBoundingClientRect();
      const { top, bottom } = entries.getBoundingClientRect();
      if (item && (item.top < top || item.bottom > bottom))
        entries.scrollTop += item.top - (top + bottom) / 2;
    },
  };
}
