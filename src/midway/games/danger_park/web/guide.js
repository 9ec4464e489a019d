// The guided first game.

/** @import { Lesson } from "/static/sdk/types.js" */

export const FIRST_GAME = { first_player: 0, incident_limit: 4 };

/** @type {Lesson[]} */
export const LESSONS = [
  {
    when: ({ verbs }) => verbs.includes("keep"),
    say: "Welcome! You all build one dreadful theme park, and the richest player wins. First keep a secret strategy: it pays once, if you manage what it says.",
  },
  {
    when: ({ verbs }) => verbs.includes("take"),
    say: "This is the park. Your rides have your colour and badge. Under each picture are its patrons, who pay you every turn, and its hazards. Tap any ride to read it.",
    show: ".tile.own",
  },
  {
    when: ({ verbs }) => verbs.includes("take"),
    say: "Each turn you take a pair: a ride to build, and an improvement that you must then play. Choose any of the three.",
    show: ".pair",
  },
  {
    when: ({ verbs }) => verbs.includes("build"),
    say: "Choose a glowing site. Arrows are exits: building where a rival's arrow points brings their patrons to you.",
  },
  {
    when: ({ verbs }) => verbs.includes("pick"),
    say: "Now the improvement happens. Whatever you point at or tap shows what it would do before you commit. Hazards are best given to other people.",
  },
  {
    when: ({ verbs }) => verbs.includes("run"),
    say: "Each of your rides now rolls a die for each patron, and every die must beat the number of hazards. A failure adds a hazard and scares patrons away. Odds shows the risk.",
  },
  {
    when: ({ verbs }) => verbs.includes("send"),
    say: "Patrons are on the move, and you choose where. Your own rides are a good place for anyone who is not sick.",
  },
  {
    when: ({ kinds, verbs }) => kinds.includes("earn") && verbs.includes("take"),
    say: "Each turn ends with pay: $1 for each single or sick patron on your rides, and more for a group.",
    show: ".nameplate.own",
  },
  {
    when: ({ view }) => view.rides.some((/** @type {{brink: boolean}} */ ride) => ride.brink),
    say: "A warning sign means that one more hazard could close the ride. It takes four of one type, or four different types.",
    show: ".brink",
  },
  {
    when: ({ verbs }) => verbs.includes("insure"),
    say: "Your ride has closed, so you get insurance. It pays when anybody's ride closes from a hazard of its colour.",
  },
  {
    when: ({ view }) => view.incidents > 0,
    say: "Each closure or injury is an incident. When this track is full, the round is played out and the game ends.",
    show: ".track",
  },
];
