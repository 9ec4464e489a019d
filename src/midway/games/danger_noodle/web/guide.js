// The guided first game.

/** @import { Lesson } from "/static/sdk/types.js" */
/** @import { View } from "./facts.js" */

export const FIRST_GAME = { first_player: 0 };

/** @type {Lesson[]} */
export const LESSONS = [
  {
    asks: "DrawOrStop",
    say: ({ view }) =>
      `Welcome! Collect animals until they add up to exactly ${view.goal}. Every turn starts with a draw.`,
  },
  {
    asks: "DrawOrStop",
    when: ({ verbs, view }) => verbs.includes("stop") && view.banked === null,
    say: "Stop, and your animals wait for your next turn. Any draw may be a Noodle: Odds shows how likely.",
    show: ".nameplate.own",
  },
  {
    when: (/** @type {{view: View}} */ { view }) =>
      view.banked === null &&
      view.players.some(({ cards }) => cards.some(({ value = 0 }) => value < 0)),
    say: "A negative animal takes points away, and drawing one ends the turn. Over the goal, you need one.",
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
    when: ({ view, seat }) =>
      view.banked === null && Math.abs(view.goal - 4.5 - view.players[seat].total) < 4,
    say: "Nearly there. You may go over, but then only a negative animal or a Special brings you back.",
    show: ".nameplate.own",
  },
  {
    asks: "DrawOrStop",
    when: ({ verbs, view }) => verbs.includes("stop") && view.banked !== null,
    say: "Stop to bank this turn's animals. A Noodle, a negative animal or going over loses them.",
    show: ".at-risk",
  },
];
