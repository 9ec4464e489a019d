import { el, plural } from "../../shared/dom.js";
import { cardFace, chip, pile, playerPanel, scores, section, stat } from "../../shared/pieces.js";

/** @import { Card, Table } from "../../shared/pieces.js" */

/** @typedef {Card & {value?: number}} NoodleCard */
/** @typedef {{total: number, cards: NoodleCard[], shield: number, shields: Card[], peeked: number}} Player */
/**
 * @typedef {object} View
 * @property {number} deck
 * @property {(NoodleCard | null)[]} top
 * @property {NoodleCard[]} discards
 * @property {NoodleCard | null} resolving
 * @property {Player[]} players
 */

const GOAL = 30;

export const RULES = [
  "On your turn draw at least one card, and then as many more as you dare.",
  "Animals add to your total or take from it. Drawing a negative one ends your turn.",
  "A Danger Noodle takes your whole hand and ends your turn. A Special happens at once.",
  "The first total of exactly 30 wins, on anyone's turn. You can go over, and come back down.",
];

/**
 * @param {View} view
 * @param {Table} table
 */
export function board(view, table) {
  const seen = view.top.filter((card) => card !== null);
  /** @param {NoodleCard} card */
  const discarded = (card) =>
    table.light(face(card), (target) => target["card"] === card.name && !("other" in target));
  const rummaging = table.targets.some((target) => "card" in target && !("other" in target));
  const animals = view.discards.filter((card) => card.deck === "animal");
  return [
    el(
      "div",
      "stats",
      stat("Deck", view.deck),
      scores(table, (seat) => score(view, seat)),
    ),
    rummaging && section("Discards", el("div", "cards", animals.map(discarded))),
    view.resolving && section("Just drawn", el("div", "cards", face(view.resolving))),
    seen.length > 0 &&
      section("Top of the deck, as you saw it", el("div", "cards", seen.map(face))),
    el(
      "div",
      "players",
      view.players.map((player, seat) => hand(player, seat, table)),
    ),
    !rummaging && pile("Discards", view.discards.map(face).reverse()),
  ];
}

/**
 * @param {View} view
 * @param {number} seat
 */
export function score(view, seat) {
  return `${view.players[seat]?.total}`;
}

/** @param {NoodleCard} card */
function face(card) {
  const value = card.value ?? 0;
  const element = cardFace(card, card.deck === "animal" && `${value > 0 ? "+" : ""}${value}`);
  element.classList.toggle("negative", value < 0);
  return element;
}

/**
 * @param {Player} player
 * @param {number} seat
 * @param {Table} table
 */
function hand(player, seat, table) {
  const gap = GOAL - player.total;
  const cards = player.cards.map((card) =>
    table.light(face(card), (target) => target["card"] === card.name && target["other"] === seat),
  );
  return playerPanel(
    table,
    seat,
    player.total,
    el("progress", {
      class: gap < 0 ? "over" : "",
      max: GOAL,
      value: Math.max(0, player.total),
      "aria-hidden": "true",
    }),
    el(
      "div",
      "chips",
      chip("", gap ? `${Math.abs(gap)} ${gap > 0 ? "to go" : "too many"}` : "on the nose"),
      player.shield > 0 && chip("shield", `Shield: ${plural(player.shield, "charge")}`),
      player.peeked > 0 && chip("", `Knows the next ${plural(player.peeked, "card")}`),
    ),
    el("div", "cards", cards, player.shields.map(face)),
  );
}
