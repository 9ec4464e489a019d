// The guided first game.

/** @import { Lesson } from "/static/sdk/types.js" */

export const FIRST_GAME = { first_player: 0 };

/** @type {Lesson[]} */
export const LESSONS = [
  {
    when: ({ verbs }) => verbs.includes("draw"),
    say: "Welcome! Collect animals until they add up to exactly 30. Every turn starts with a card, so press Draw.",
  },
  {
    when: ({ verbs }) => verbs.includes("stop"),
    say: "Your bar shows how far you are from 30. Draw again or stop: you keep your animals either way. Odds shows what the next card may be.",
    show: ".nameplate.own",
  },
  {
    when: ({ view }) =>
      view.players.some((/** @type {{cards: {value: number}[]}} */ { cards }) =>
        cards.some((card) => card.value < 0),
      ),
    say: "A negative animal takes points away and ends the turn. It is just what you need if you go over 30.",
    show: ".token.negative",
  },
  {
    when: ({ kinds }) => kinds.includes("bitten"),
    say: "That was a Danger Noodle: it takes a whole hand. Nobody's lead is ever safe.",
  },
  {
    when: ({ verbs }) => !verbs.includes("draw"),
    say: "A Special must be obeyed, even if it hurts. Choose among the things that glow.",
  },
  {
    when: ({ view, seat }) => view.players[seat].total >= 22,
    say: "Nearly there. Going over 30 is allowed, but then you need a negative animal or a Special to come back.",
    show: ".nameplate.own",
  },
];
