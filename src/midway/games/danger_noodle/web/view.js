// The shape of a view, as danger_noodle/view.py builds it.

/** @typedef {import("/static/sdk/types.js").Card & {value?: number}} Card */
/** @typedef {{total: number, cards: Card[], shield: number, shields: Card[], peeked: number}} Player */
/**
 * @typedef {object} View
 * @property {number} active
 * @property {number} deck
 * @property {(Card | null)[]} top
 * @property {Card[]} discards
 * @property {Card | null} resolving
 * @property {Player[]} players
 * @property {boolean} [faceDown] the page's own: a card has been drawn and is not yet turned over
 */

export {};
