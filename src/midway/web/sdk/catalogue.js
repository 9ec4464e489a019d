/**
 * A table's cards, in their pack's own order. Events and options name them.
 * @template {{name: string}} Card
 */
export class Catalogue {
  #kinds;

  /** @param {Card[]} all */
  constructor(all) {
    this.all = all;
    this.#kinds = new Map(all.map((card, kind) => [card.name, kind]));
  }

  /** @param {string} name */
  named = (name) => /** @type {Card} */ (this.all[this.#kinds.get(name) ?? -1]);

  /** @param {Card[]} cards */
  sorted(cards) {
    const kind = (/** @type {Card} */ card) => this.#kinds.get(card.name) ?? 0;
    return cards.toSorted((a, b) => kind(a) - kind(b));
  }
}

/**
 * Takes the first card of that name out of a pile.
 * @param {{name: string}[]} pile
 * @param {string} name
 */
export function remove(pile, name) {
  const at = pile.findIndex((card) => card.name === name);
  if (at >= 0) pile.splice(at, 1);
}

/**
 * What an event says is there.
 * @template Thing
 * @param {Thing | null | undefined} thing
 */
export function there(thing) {
  if (thing === null || thing === undefined)
    throw new Error("An event names something that is not on the board.");
  return thing;
}
