// The guided first game.

/** @import { Lesson } from "/static/sdk/types.js" */

export const FIRST_GAME = { first_player: 0 };

/** @type {Lesson[]} */
export const LESSONS = [
  {
    asks: "Act",
    say: "Welcome! Buy parks and fill them with Visitors. A first tap on a card only shows it.",
    show: ".fan .held",
  },
  {
    asks: "Act",
    when: ({ verbs, view, seat }) => verbs.includes("buy") && !view.players[seat].parks.length,
    say: "Start with a park. Its figure is how many Visitors it holds. Look for the signs that yours show.",
    show: ".market .held",
  },
  {
    asks: "Pay",
    say: "Your cards are also your money, and there is no change. Spend those that you least want to play.",
  },
  {
    asks: "Act",
    when: ({ verbs, view, seat }) => verbs.includes("play") && view.players[seat].parks.length > 0,
    say: "A Visitor needs a park of yours with a free place and all its signs. A dimmed card says why not.",
  },
  {
    asks: "Act",
    when: ({ verbs, view }) =>
      verbs.includes("end") && verbs.includes("boost") && !view.actions_left,
    say: "Your actions are spent, but you can afford a Boost: pay with cards, and act once more.",
  },
  {
    when: ({ view }) => view.event !== null,
    say: "An Event has been drawn. Its rule binds everyone until the next one replaces it.",
    show: ".notice-board",
  },
  {
    when: ({ view }) =>
      view.players.some((/** @type {import("./facts.js").Player} */ { parks }) =>
        parks.some((park) => park.blocked),
      ),
    say: "A Blocked park takes no new Visitors until a card cures it. Those already there still count.",
    show: ".blocked",
  },
  {
    when: ({ view, seat }) => view.players[seat].turns_left <= 3,
    say: "The game is nearly over. Cards left in hand are worth nothing, so spend them on Boosts.",
    show: ".counts",
  },
  {
    asks: "Place",
    say: "More than one of your parks could take it. Keep your best for fussy Visitors.",
  },
  { asks: "PickPark", say: "This card acts on a park. Those that it can act on glow." },
  {
    asks: "PickPlaced",
    say: "That park holds several such cards, so you choose which is affected.",
  },
  {
    asks: "PickDiscard",
    say: "You must give up a card. You lose its coins as well as what it does.",
  },
  {
    asks: "PickRecovered",
    say: "Everyone sees which card you take, and can remember that you hold it.",
  },
  { asks: "TriggerEvent", say: "Events are never held. Each of these happens now, in your order." },
  { asks: "KeepEvent", say: "Only one Event can be active. The others are buried for good." },
];
