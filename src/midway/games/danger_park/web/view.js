// The shape of a view, as danger_park/view.py builds it.

/** @import { Card } from "/static/sdk/types.js" */

/** @typedef {"N" | "E" | "S" | "W"} Side */
/** @typedef {{single: number, sick: number, group: number}} Crowd */
/** @typedef {Card & {hazard: string, exits: Side[], tag: string[]}} RideCard */
/** @typedef {Card & {value: number, hazard?: string}} Paper a strategy or a policy */
/**
 * @typedef {object} Placed
 * @property {number} row
 * @property {number} col
 * @property {boolean} open
 * @property {boolean} closing
 * @property {boolean} brink
 * @property {number | null} owner
 * @property {Record<string, number>} hazards
 * @property {Crowd} patrons
 * @property {Side[]} blocked
 * @property {number} threshold
 * @property {{dice: number[], threshold: number} | null} roll
 */
/** @typedef {RideCard & Placed} Ride */
/**
 * @typedef {object} Player
 * @property {number} money
 * @property {Paper[]} insurance
 * @property {Paper | null} strategy
 * @property {boolean} cashed
 * @property {Paper[] | null} dealt
 */
/**
 * @typedef {object} View
 * @property {number} active
 * @property {number} round
 * @property {string} phase
 * @property {boolean} last_round
 * @property {number} incidents
 * @property {number} incident_limit
 * @property {Crowd} entrance
 * @property {{ride: RideCard, improvement: Card | null}[]} offer
 * @property {RideCard | null} building
 * @property {Card[]} playing
 * @property {Card[]} revealed
 * @property {Paper[]} insurance
 * @property {Ride[]} rides
 * @property {Player[]} players
 */

export {};
