// What the page says about Parkscape.

/** @import { Game, Lesson } from "/static/sdk/types.js" */

const AMENITIES = [
  "Hiking",
  "Camping",
  "Boating",
  "Wildlife",
  "Climbing",
  "Stargazing",
  "History",
  "Scenic Drive",
];

export const ICONS = {
  ...Object.fromEntries(AMENITIES.map((amenity) => [amenity, amenity])),
  "Visitors?": "visitor",
  "Upgrades?": "upgrade",
  "Boosts?": "boost",
  "[Bb]lock(?:s|ed)?": "blocked",
  "actions?": "action",
};

/** @type {Game["RULES"]} */
export const RULES = [
  [
    "The idea",
    "Buy national parks and fill them with Visitors. Whoever has the most Visitors at the end wins.",
  ],
  [
    "Your turn",
    "Take two actions, and then draw three cards. An action buys a park from the market or plays a card. You must use both if you can.",
    "Your cards are also your money. To pay, discard cards until their coins cover the cost. There is no change.",
    "A Boost costs $3 and gives you one more action, as often as you can pay.",
  ],
  [
    "The cards",
    "A Visitor goes to a park of yours that has a free place and every amenity that it lists. Amenities are never used up.",
    "An Upgrade goes under a park of yours, and adds amenities or places.",
    "A Utility helps you, and an Attack hinders someone else. A Blocked park is turned sideways and takes no new Visitors until it is cured, but those in it still count.",
    "An Event happens as soon as it is drawn, and its rule binds everyone until the next one.",
  ],
  [
    "The end",
    "You may own six parks with two players, five with three, and four with four.",
    "When a turn ends with the deck empty, everyone has one last turn. A tie is shared.",
  ],
];

export const FIRST_GAME = { first_player: 0 };

/** @type {Lesson[]} */
export const LESSONS = [
  {
    when: () => true,
    say: "Welcome! Buy parks and fill them with Visitors: the most Visitors wins. These are your cards. Tap or point at any to read it.",
    show: ".fan .held",
  },
  {
    when: ({ verbs, view, seat }) => verbs.includes("buy") && !view.players[seat].parks.length,
    say: "You have two actions a turn. Start by buying a park. Its figure is how many Visitors it holds, and its signs are its amenities: look for those that your Visitors ask for.",
    show: ".market .held",
  },
  {
    when: ({ verbs }) => verbs.includes("pay"),
    say: "Your cards are also your money. Discard some until their coins cover the price, starting with those that you least want to play. Cancel takes it all back.",
  },
  {
    when: ({ verbs, view, seat }) => verbs.includes("play") && view.players[seat].parks.length > 0,
    say: "Cards that glow can be played. A Visitor needs a park of yours with a free place and every sign that it shows. A dimmed card tells you why not.",
  },
  {
    when: ({ verbs, view }) => verbs.includes("end") && !view.actions_left,
    say: "Your actions are spent. End your turn to draw three cards, or pay for a Boost to act once more.",
  },
  {
    when: ({ view }) => view.event !== null,
    say: "An Event has been drawn. Its rule binds everyone until the next one replaces it.",
    show: ".notice-board",
  },
  {
    when: ({ kinds }) => kinds.includes("block"),
    say: "A Blocked park lies sideways and takes no new Visitors until a card cures it. Those already there still count.",
    show: ".blocked",
  },
  {
    when: ({ view, seat }) => view.players[seat].turns_left <= 3,
    say: "The deck is running out, and then everyone has one last turn. Cards left in hand are worth nothing, so spend them on Boosts.",
    show: ".counts",
  },
];
