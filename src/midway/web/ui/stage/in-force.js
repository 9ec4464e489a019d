// What cards have left in force, and what a seat knows of the top of the deck: a chip for each.

import { glyph, illustrated } from "../../sdk/art.js";
import { capital, el, plural } from "../../sdk/dom.js";
import { emblem, scroller, zone } from "../../sdk/pieces.js";

/** @import { Card, Game, Table } from "../../sdk/types.js" */

/**
 * @typedef {object} InForce
 * @property {Card} card
 * @property {number} seat
 * @property {string} wording
 * @property {string} until
 * @property {number | null} [other]
 * @property {number} counters
 * @property {boolean} kept
 * @property {string} on
 */

/**
 * @param {{in_force?: InForce[], top?: (Card | null)[]}} view
 * @param {Game} game
 * @param {Table} table
 */
export function inForce({ in_force: held = [], top = [] }, game, table) {
  const chips = held.map((each, nth) => heldChip(each, `in force ${nth}`, game, table));
  if (game.DECK && top.some(Boolean)) chips.unshift(topChip(top, game, table));
  return chips.length > 0 && zone("", "In force", scroller("in-force", "Cards in force", chips));
}

/**
 * @param {InForce} held
 * @param {string} key
 * @param {Game} game
 * @param {Table} table
 */
function heldChip({ card, seat, wording, until, other, counters, kept, on }, key, game, table) {
  const end = (/** @type {Table["name"]} */ name) =>
    until.split("{other}").join(name(other ?? seat));
  const place = on && on !== card.name && `on ${on}`;
  const facts = [
    kept ? `kept by ${table.name(seat)}` : `${table.name(seat)}'s`,
    place,
    counters > 0 && `with ${plural(counters, "counter")}`,
    end(table.name),
  ];
  const told = `${capital(facts.filter(Boolean).join(", "))}.`;
  const holds = wording !== card.text && wording;
  return table.piece(
    {
      key,
      look: `force seat-${seat}`,
      label: `${card.name}. ${told} ${wording}`,
      title: card.name,
      enlarge: () => [
        el("p", "status", told, holds && el("b", "", " ", illustrated(capital(holds)))),
        game.face(card),
      ],
    },
    emblem(seat),
    lines(card.name, end(table.shortName) || place || table.shortName(seat)),
    counters > 0 && el("b", "counters", counters),
  );
}

/**
 * @param {(Card | null)[]} top
 * @param {Game} game
 * @param {Table} table
 */
function topChip(top, game, table) {
  const names = top.map((card) => card?.name ?? "a card that you have not seen");
  const told = `From the top of ${game.DECK}: ${names.join(", then ")}.`;
  return table.piece(
    {
      key: "top",
      look: "force",
      label: told,
      title: "Coming next",
      enlarge: () => [el("p", "status", told), ...top.map((card) => card && game.face(card))],
    },
    glyph("look"),
    lines(
      "Coming next",
      `${top[0]?.name ?? "Unseen"}${top.length > 1 ? ` +${top.length - 1}` : ""}`,
    ),
  );
}

/**
 * @param {string} title
 * @param {string} detail
 */
function lines(title, detail) {
  return el("span", "", el("b", "", title), el("small", "", detail));
}
