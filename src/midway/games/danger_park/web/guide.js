// The guided first game.

/** @import { Lesson } from "/static/sdk/types.js" */

export const FIRST_GAME = { first_player: 0, incident_limit: 4 };

/** @type {Lesson[]} */
export const LESSONS = [
  {
    asks: "KeepStrategy",
    say: "Welcome! You all build one dreadful theme park, and the richest wins. Tap any card to read it.",
  },
  {
    asks: "TakePair",
    say: "Your rides have your colour. Under each picture are its patrons, who pay you, and its hazards.",
    show: ".tile.own",
  },
  {
    asks: "TakePair",
    say: "Each turn starts with a pair. Choose one, and then a glowing site for its ride.",
    show: ".pair",
  },
  {
    asks: "BuildRide",
    say: "Arrows are exits. Building where a rival's arrow points brings their patrons to you.",
  },
  {
    asks: "PickRides",
    say: "This card needs a ride. Tap or point at one that glows, to see what would happen there.",
  },
  {
    asks: "RunRide",
    say: "A ride rolls a die for each patron, and each must beat its number of hazards. Odds shows the risk.",
  },
  {
    asks: "Share",
    say: "Patrons are on the move, and you choose where. Your own rides suit anyone who is not sick.",
  },
  {
    asks: "TakePair",
    when: ({ kinds }) => kinds.includes("earn"),
    say: "Each turn ends with pay: $1 for each single or sick patron on your rides, and more for a group.",
    show: ".nameplate.own",
  },
  {
    when: ({ view }) => view.rides.some((/** @type {{brink: boolean}} */ ride) => ride.brink),
    say: "A warning sign means that one more hazard could close that ride.",
    show: ".brink",
  },
  {
    asks: "TakeInsurance",
    say: "A policy pays when anyone's ride closes from its hazards. At the end of the game it is worthless.",
  },
  {
    when: ({ view }) => view.incidents > 0,
    say: "Each closure or injury is an incident. When the track is full, this round is the last.",
    show: ".track",
  },
  {
    asks: "Claim",
    say: "Tap or point at each ride to read it. Its arrows say where its patrons will go.",
  },
  {
    asks: "CashInsurance",
    say: ({ verbs, view, seat }) =>
      view.players[seat].ready || !verbs.includes("cash")
        ? "You are asked whenever some strategy is met, so that the asking gives nothing away."
        : "Insurance is worthless at the end of the game, so there is seldom a reason to keep it.",
  },
  { asks: "Arrivals", say: "An ability can act as patrons enter, so the order may matter." },
  { asks: "FireAbilities", say: "What one ability does may change what the next finds." },
  { asks: "InOrder", say: "Rides are dealt with one by one, with whoever is on each by then." },
  {
    asks: "NextClosure",
    say: "A ride that is still to close can take in patrons from one that closes first.",
  },
  {
    asks: "Place",
    say: "A colour stands for two types of hazard. The token that makes four decides whose insurance pays.",
  },
  { asks: "LiftHazard", say: "Look for the type that is nearest to four." },
  {
    asks: "SteerHazard",
    say: "A hazard makes a ride's dice likelier to fail. On a closed ride it is lost.",
  },
  {
    asks: "PickExit",
    say: "The glowing circles are this ride's exits. With no way out, patrons go to the entrance.",
  },
  {
    asks: "PickLine",
    say: "Each glowing arrow stands for the whole row or column that it points along.",
  },
  {
    asks: "PickNewSite",
    say: "The ride keeps its arrows, so its patrons will now exit to new neighbours.",
  },
  {
    asks: "PickPatrons",
    say: "A group pays the most. A sick patron pays too, but adds Vomit every round.",
  },
  { asks: "SendTogether", say: "A card moves these patrons, so arrows and blocks do not count." },
  { asks: "PlayRevealed", say: "This is an extra improvement, on top of the one in your pair." },
  { asks: "Reroll", say: "This ride lets you throw a die again. The jagged red ones have failed." },
];
