// The guided first game.

/** @import { Lesson } from "/static/sdk/types.js" */
/** @import { View } from "./facts.js" */

export const FIRST_GAME = { first_player: 0 };

/** @type {Lesson[]} */
export const LESSONS = [
  {
    asks: "DrawOrStop",
    say: "Welcome! Collect animals until they add up to exactly 30. Every turn starts with a draw.",
  },
  {
    asks: "DrawOrStop",
    when: ({ verbs }) => verbs.includes("stop"),
    say: "Stop, and your animals wait for your next turn. Any draw may be a Noodle: Odds shows how likely.",
    show: ".nameplate.own",
  },
  {
    when: (/** @type {{view: View}} */ { view }) =>
      view.players.some(({ cards }) => cards.some(({ value = 0 }) => value < 0)),
    say: "A negative animal takes points away, and drawing one ends the turn. Over 30, you need one.",
    show: ".token.negative",
  },
  {
    when: ({ kinds }) => kinds.includes("bitten"),
    say: "A Danger Noodle takes a whole hand. Nobody's lead is ever safe.",
  },
  {
    asks: "PickAnimal",
    say: "A card must be obeyed, even if it hurts. Each animal that glows shows its points.",
  },
  {
    when: ({ view, seat }) => view.players[seat].total >= 22 && view.players[seat].total < 30,
    say: "Nearly there. You may go over 30, but then only a negative animal or a Special brings you back.",
    show: ".nameplate.own",
  },
];
