// A game's rules, and a searchable gallery of its cards.

import { illustrated } from "../sdk/art.js";
import { capital, el, fill, plural } from "../sdk/dom.js";
import { call } from "../net/api.js";
import { openDialog } from "./dialog.js";
import { button, field, select } from "./forms.js";
import { cover, loadGame } from "./games.js";
import { setting } from "./options.js";
import { explained, glossary } from "./terms.js";
import { gameOffer } from "../net/menu.js";

/** @import { Snapshot } from "../protocol.js" */
/** @import { Card, Game } from "../sdk/types.js" */

/** @type {Record<string, string>} */
const ORIGINS = {
  rulebook: "from the rulebook",
  inferred: "inferred from the rulebook",
  original: "our own design",
};

/**
 * @param {Game} game
 * @param {string} owner the path of a game or a table, whose cards to show
 * @param {Snapshot} [table]
 */
export async function openLibrary(game, owner, table) {
  const sections = table ? await rulesAt(table, game) : game.words.rules;
  openDialog("Rules and cards", library(game, owner, sections)).classList.add("wide");
}

/**
 * Its house rules come first, and those that it does not use are left out.
 * @param {Snapshot} table
 * @param {Game} game
 */
async function rulesAt(table, { words: { rules } }) {
  const book = rules.filter(({ option }) => !option);
  if (!table.unusual.length) return book;
  const { options } = await gameOffer(table.game);
  const paragraphs = table.unusual.flatMap((name) => {
    const told = rules.find(({ option }) => option === name)?.paragraphs;
    const [first, ...more] = told ?? [options.find((each) => each.name === name)?.about ?? ""];
    return [`${setting(table, name)}. ${first}`, ...more];
  });
  return [{ heading: "At this table, in place of the rules below", paragraphs }, ...book];
}

/**
 * @param {HTMLElement} page
 * @param {string} name
 */
export async function showLibrary(page, name) {
  const offer = await gameOffer(name);
  document.title = `${offer.title} - Midway`;
  const workshop = el("a", { class: "button plain", href: `/workshop/${name}` }, "Card workshop");
  const game = await loadGame(name);
  const parts = library(game, `/games/${name}`, game.words.rules, workshop);
  fill(page, el("div", "sheet broad", cover(name), el("h1", "", offer.title), parts));
}

/**
 * @param {Game} game
 * @param {string} owner
 * @param {Game["words"]["rules"]} sections
 * @param {HTMLElement} [link] beside the tabs
 */
function library(game, owner, sections, link) {
  const body = el("div");
  const rules = el(
    "div",
    "rules",
    sections.map(({ heading, paragraphs }) =>
      el(
        "section",
        "",
        el("h2", "", heading),
        paragraphs.map((text) => el("p", "", illustrated(text))),
      ),
    ),
    el("section", "glossary", el("h2", "", "Words on the cards"), glossary(game.words.terms)),
  );
  /** @type {HTMLElement | undefined} */
  let cards;
  const tabs = [
    button("Rules", () => turnTo(0, rules)),
    button("Cards", async () =>
      turnTo(1, (cards ??= gallery(game, (await call(`${owner}/cards`)).cards))),
    ),
  ];
  /** @type {(chosen: number, shown: HTMLElement) => void} */
  const turnTo = (chosen, shown) => {
    for (const [at, tab] of tabs.entries()) tab.ariaPressed = `${at === chosen}`;
    fill(body, shown);
  };
  turnTo(0, rules);
  return [el("div", "tabs", tabs, link), body];
}

/**
 * @param {Game} game
 * @param {(Card & {copies: number, origin: string})[]} cards
 */
function gallery(game, cards) {
  const search = el("input", { type: "search" });
  /** @type {[string, string][]} */
  const decks = [...new Set(cards.map((card) => card.deck))].map((deck) => [deck, capital(deck)]);
  const deck = select("deck", [["", "All"], ...decks], "");
  const count = el("p", { class: "quiet", role: "status" });
  const items = cards.map((card) => {
    const note = [card.copies > 1 && `${card.copies} copies`, ORIGINS[card.origin]].filter(Boolean);
    const face = el("button", "piece", game.face(card));
    face.addEventListener("click", () =>
      openDialog(card.name, el("div", "enlarged", game.face(card), explained(game.words, [face]))),
    );
    return { card, item: el("li", "", face, el("small", "quiet", capital(note.join(", ")))) };
  });
  const filter = () => {
    const words = search.value.toLowerCase().split(/\s+/);
    for (const { card, item } of items) {
      const text = item.textContent.toLowerCase();
      item.hidden =
        ![card.deck, ""].includes(deck.value) || !words.every((word) => text.includes(word));
    }
    count.textContent = plural(items.filter(({ item }) => !item.hidden).length, "card");
  };
  const controls = el("div", "fields", field("Search", search), field("Deck", deck));
  controls.addEventListener("input", filter);
  filter();
  return el(
    "div",
    "stack",
    controls,
    count,
    el(
      "ul",
      "gallery",
      items.map(({ item }) => item),
    ),
  );
}
