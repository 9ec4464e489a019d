// The shape of a view, as parkscape/view.py builds it.

/** @typedef {import("/static/sdk/types.js").Card & Traits} Card */
/** @typedef {{value?: number, cost?: number, price?: number, capacity?: number, amenities?: string[]}} Traits */
/** @typedef {Card & {slot: number, capacity: number, blocked: boolean, visitors: Card[], upgrades: Card[]}} Park */
/**
 * @typedef {object} Player
 * @property {number} hand_size
 * @property {Card[] | null} hand
 * @property {Card[]} known
 * @property {number} score
 * @property {number} turns_left
 * @property {Park[]} parks
 */
/**
 * @typedef {object} View
 * @property {number} active
 * @property {number} deck
 * @property {boolean} final_round
 * @property {number} actions_left
 * @property {number} park_limit
 * @property {Card | null} event
 * @property {Card[]} buried_events
 * @property {Card[]} market
 * @property {Card[]} discards
 * @property {Card | null} playing
 * @property {{for: string, cost: number, paid: number} | null} paying
 * @property {Player[]} players
 */

export {};
