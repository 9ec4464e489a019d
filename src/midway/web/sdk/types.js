// What the shell and a game's folder expect of each other.

/** @import { Chance, Happening, Snapshot } from "../protocol.js" */
/** @import { Catalogue } from "./catalogue.js" */
/** @import { Child } from "./dom.js" */
/** @import { SharedEvent } from "./facts.js" */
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
 * @property {boolean} [receives] whether it can be picked as the place for a card that is picked
 * @property {boolean} [shortcut] whether its option gets a plain button as well
 * @property {() => Child[]} [enlarge]
 * @property {string} [obstacle] why it cannot be chosen
 * @property {string} [confirm] the words on the button that confirms a tap
 * @property {boolean} [leads] whether picking it offers the next question's options too
 * @property {boolean} [inPlace] whether the board itself shows it in full once it is picked
 */

/**
 * What a board is given. It holds no rules: a piece lights up when an option's target fits it.
 * @typedef {object} Table
 * @property {Snapshot} snapshot
 * @property {(seat: number) => string} name
 * @property {(seat: number) => string} shortName as much as there is room for
 * @property {string | undefined} leading the key of the picked piece, or of the one that led to it
 * @property {Catalogue<any>} cards
 * @property {Facts[]} targets of the options on offer, but for those that are `loose`
 * @property {string[]} verbs the first words of their notation
 * @property {Happening[]} events so far
 * @property {number[] | null} here the seats whose people are looking, if any play elsewhere
 * @property {Chance[]} odds if the player has asked for them
 * @property {(piece: Piece, ...children: (Child | Child[])[]) => HTMLElement} piece
 */

/**
 * @typedef {object} Now
 * @property {string[]} verbs of the options
 * @property {string[]} kinds of the events so far
 * @property {any} view
 * @property {number} seat
 */

/**
 * One step of the guide, shown the first time that it applies on this device. A browser
 * remembers lessons by their places in the list, so add new ones at its end.
 * @typedef {object} Lesson
 * @property {string} [asks] the id of the question that it explains
 * @property {(now: Now) => boolean} [when]
 * @property {string | ((now: Now) => string)} say
 * @property {string} [show] a selector for what it is about
 */

/**
 * What each kind of event does to a view, which it changes in place. A kind that is missing here,
 * or a told one that is missing from the shows, fails the type check, unless every game shares it.
 * @template {{kind: string}} Event
 * @template View
 * @template {{name: string}} Card
 * @typedef {{[Kind in Event["kind"]]?: (event: Extract<Event, {kind: Kind}>, view: View, cards: Catalogue<Card>) => unknown}
 *   & Record<Exclude<Event["kind"], SharedEvent["kind"]>, unknown>} Effects
 */

/**
 * How each kind of event is shown. It calls `scene.commit()` when the board is to change, or else
 * that happens afterwards. A note needs no show.
 * @template {{kind: string}} Event
 * @template View
 * @typedef {{[Kind in Event["kind"]]?: (event: Extract<Event, {kind: Kind}>, scene: Scene<View>) => unknown}
 *   & Record<Exclude<Extract<Event, {text: string}>["kind"], SharedEvent["kind"]>, unknown>} Shows
 */

/**
 * A game's words.json, which its printed cards and its page in the docs use too.
 * @typedef {object} Words
 * @property {Record<string, string>} icons by a pattern for the words that they illustrate
 * @property {{heading: string, paragraphs: string[], option?: string}[]} rules
 * @property {{name: string, pattern: string, meaning: string}[]} terms
 */

/**
 * What a folder under games/ exports from its game.js, and its `words`.
 * @typedef {object} Game
 * @property {(view: any, table: Table) => Child[]} board
 * @property {(view: any, seat: number, table: Table) => HTMLElement} plate that seat's nameplate
 * @property {(event: Facts) => string[]} [glimpsed] cards that an event shows, and the board does not
 * @property {string[]} GRAVE kinds of event that a preview leads with, the gravest first
 * @property {string[]} NOTABLE kinds of event that an account of missed turns picks first
 * @property {(board: HTMLElement) => void} [arrange] once the board is in the page
 * @property {Effects<any, any, any>} EFFECTS
 * @property {Record<string, (event: any, scene: Scene<any>) => unknown>} SHOWS
 * @property {string[]} [SUSPENSE] kinds of event whose outcome is told only once it is shown
 * @property {(card: any) => HTMLElement} face
 * @property {(view: any, seat: number) => [score: string, detail: string]} standing
 * @property {(event: Facts, view: any, seat: number) => boolean} [concerns] beyond naming the seat
 * @property {(view: any) => boolean} [halfMade] whether a choice is under way that can be cancelled
 * @property {(table: Table) => string} [remark] under the question, on what only its seat knows
 * @property {string} [DECK] the deck that a view's `top` lies on, unless the board shows that itself
 * @property {string} [ODDS] what its odds mean, if it has any
 * @property {Words} words
 * @property {Lesson[]} LESSONS
 * @property {Record<string, number>} FIRST_GAME options for the guided game
 */

export {};
