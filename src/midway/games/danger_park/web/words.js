// What the page says about Danger Park.

/** @import { Game, Lesson } from "/static/sdk/types.js" */

export const DIRECTIONS = { N: "north", E: "east", S: "south", W: "west" };

/** @type {Record<string, string>} */
export const COLOURS = {
  yellow: "Mechanical or Electricity",
  green: "Trash or Pests",
  red: "Oil or Gas",
  blue: "Flood or Vomit",
};

const HAZARDS = ["Mechanical", "Electricity", "Trash", "Pests", "Oil", "Gas", "Flood", "Vomit"];

export const ICONS = {
  ...Object.fromEntries(HAZARDS.map((hazard) => [hazard, hazard])),
  ...Object.fromEntries(Object.keys(COLOURS).map((colour) => [`${colour}(?= hazard)`, colour])),
  "sick(?= patron)": "sick",
  "singles?": "single",
  "groups?": "group",
  "incidents?": "incident",
  insurance: "insurance",
};

/** @type {Game["RULES"]} */
export const RULES = [
  [
    "The idea",
    "You all build one unsafe theme park, and each earn from your own rides. After too many incidents it is shut down, and the richest player wins.",
  ],
  [
    "Your turn",
    "Build: take a ride with the improvement beside it. Put the ride next to another, or over a closed one. It starts with one hazard of its type and two singles.",
    "Improve: do what the improvement says. It rarely improves anything.",
    "Roll: each of your rides rolls a die for each patron, up to eight. A die must be higher than the ride's number of hazards. If any fail, the ride gains a hazard, and one patron leaves for each failure.",
    "Earn: a single pays $1, a sick patron $1 and a group $3, unless the table has changed that. Then anyone at the entrance is spread over the top row.",
  ],
  [
    "Patrons",
    "Five singles on a ride become a group. At the end of each round, every sick patron adds one Vomit to its ride.",
    "Patrons leave by the arrows, groups first and the sick last, and the ride's owner spreads them evenly. They walk straight through closed rides. With no way out, they go back to the entrance.",
  ],
  [
    "Hazards",
    "Mechanical and Electricity are yellow, Trash and Pests green, Oil and Gas red, Flood and Vomit blue. A grey ride has no type, so building it or failing on it adds no hazard.",
    "Four of one type, or four different types, close a ride. Its patrons leave, and it is turned over.",
  ],
  [
    "Insurance and strategies",
    "When any ride closes, whoever holds insurance for the hazard that closed it may cash it. Then the ride's owner takes a new policy.",
    "Your secret strategy pays by itself, once, as soon as its condition is met.",
  ],
  [
    "The end",
    "Each closure and each injury is an incident. The round in which the limit is reached is the last. The most money wins, then the most open rides, then the most patrons.",
  ],
];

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
