// What the shell and a game's folder expect of each other.

/** @import { Chance, Happening, Snapshot } from "../protocol.js" */
/** @import { Child } from "./dom.js" */
/** @import { Scene } from "./scene.js" */

/** @typedef {{name: string, deck: string, text: string, flavor: string, art: string}} Card */
/** @typedef {Record<string, any>} Facts what an option, a prompt or an event names */

/**
 * Anything on a board that can be chosen or looked at.
 * @typedef {object} Piece
 * @property {string} key the same from one drawing to the next
 * @property {string} look its classes
 * @property {string} label all that it shows, for a screen reader
 * @property {string} [title] of its enlargement
 * @property {(target: Facts, verb: string) => boolean} [fits] whether an option names it
 * @property {(facts: Facts) => boolean} [touched] whether a previewed event or next option does
 * @property {boolean} [receives] whether a tap on it plays a picked card that would touch it
 * @property {boolean} [shortcut] whether its option gets a plain button as well
 * @property {() => Child[]} [enlarge]
 * @property {string} [obstacle] why it cannot be chosen
 * @property {string} [confirm] the words on the button that confirms a tap. With none, one tap chooses it
 */

/**
 * What a board is given. It holds no rules: a piece lights up when an option's target fits it.
 * @typedef {object} Table
 * @property {Snapshot} snapshot
 * @property {(seat: number) => string} name
 * @property {Facts[]} targets of the options on offer
 * @property {string[]} verbs the first words of their notation
 * @property {Happening[]} events so far
 * @property {Chance[]} odds if the player has asked for them
 * @property {(piece: Piece, ...children: (Child | Child[])[]) => HTMLElement} piece
 */

/**
 * One step of the guide, shown the first time that it applies on this device.
 * @typedef {object} Lesson
 * @property {(now: {verbs: string[], kinds: string[], view: any, seat: number}) => boolean} when given the
 *   options' verbs, and the kinds of event so far
 * @property {string} say
 * @property {string} [show] a selector for what it is about
 */

/**
 * What a folder under games/ exports from its game.js.
 * @typedef {object} Game
 * @property {(view: any, table: Table) => Child[]} board
 * @property {(board: HTMLElement) => void} [arrange] once the board is in the page
 * @property {(event: Happening & Facts, scene: Scene<any>) => Promise<void>} perform
 * @property {string[]} [SUSPENSE] kinds of event whose outcome is told only once it is shown
 * @property {(card: any) => HTMLElement} face
 * @property {(view: any, seat: number) => [score: string, detail: string]} standing
 * @property {(event: Facts, view: any, seat: number) => boolean} [concerns] beyond naming the seat
 * @property {(view: any) => boolean} [halfMade] whether a choice is under way that can be cancelled
 * @property {Record<string, string>} ICONS by a pattern for the words that they illustrate
 * @property {{odds: boolean, previews: boolean}} AIDS
 * @property {[heading: string, ...paragraphs: string[]][]} RULES
 * @property {Lesson[]} LESSONS
 * @property {Record<string, number>} FIRST_GAME options for the guided game
 */

export {};
