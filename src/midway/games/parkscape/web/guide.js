// The guided first game.

/** @import { Lesson } from "/static/sdk/types.js" */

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
