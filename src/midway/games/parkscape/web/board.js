// Around the parks: the state of the turn, the market and your hand.

import { icon, illustrated, ownBack, picture } from "/static/sdk/art.js";
import { el, plural } from "/static/sdk/dom.js";
import { chip, scroller, tally, zone } from "/static/sdk/pieces.js";
import { describe, face } from "./cards.js";
import { estates } from "./parks.js";

/** @import { Piece, Table } from "/static/sdk/types.js" */
/** @import { Card, View } from "./facts.js" */

/**
 * @param {View} view
 * @param {Table} table
 */
export function board(view, table) {
  return [
    status(view, table),
    elsewhere(table) || market(view, table),
    estates(view, table),
    hand(view, table),
  ];
}

/**
 * A question about a park's cards has the same verb as one about the hand's.
 * @param {string} verb
 * @param {Table} table
 */
function fromTheHand(verb, { snapshot }) {
  return ["play", "pay", "discard"].includes(verb) && !("slot" in (snapshot.decision?.about ?? {}));
}

/**
 * @param {Card} card
 * @param {string} key
 * @param {Table} table
 * @param {Partial<Piece>} more
 */
function cardPiece(card, key, table, more = {}) {
  const piece = {
    key,
    look: "held",
    label: describe(card),
    title: card.name,
    enlarge: () => [face(card)],
  };
  const obstacle = table.snapshot.decision?.obstacles[card.name];
  return table.piece({ ...piece, obstacle, ...more }, face(card));
}

/**
 * @param {View} view
 * @param {Table} table
 */
function status(view, table) {
  const { event, discards, deck, actions_left: actions } = view;
  const back = ownBack("visitor", "upgrade", "utility", "attack", "event");
  const turns = view.players[table.snapshot.seat ?? view.active]?.turns_left ?? 0;
  const left = view.final_round
    ? chip("warning", "Final round")
    : `About ${plural(turns, "turn")} left`;
  const pile = table.piece(
    {
      key: "deck",
      look: "pile",
      label: `${deck} cards in the deck, ${discards.length} discards`,
      title: "Discards",
      enlarge: () => [
        el("p", "status", `${deck} cards in the deck, and ${discards.length} discarded.`),
        ...discards.map(face).reverse(),
      ],
    },
    back
      ? el("span", "tally", el("span", "own-back", back), el("b", "", deck))
      : tally("card", deck),
  );
  return zone(
    "state",
    "This turn",
    pile,
    !table.snapshot.result &&
      el(
        "p",
        "counts",
        el("b", "", icon("action"), plural(actions, "action")),
        el("span", "", left),
      ),
    event
      ? table.piece(
          {
            key: "event",
            look: "notice-board",
            label: describe(event),
            title: "The active Event",
            enlarge: () => [face(event)],
          },
          picture(event),
          el("span", "", el("b", "", `${event.name}: `), illustrated(event.text)),
        )
      : el("p", "notice-board none", "No Event yet"),
  );
}

/**
 * @param {View} view
 * @param {Table} table
 */
function market(view, table) {
  const parks = view.market.map((park) =>
    cardPiece(park, `market ${park.name}`, table, {
      look: view.paying?.for === park.name ? "held subject" : "held",
      confirm: `Buy for $${park.price}`,
      fits: (target, verb) => verb === "buy" && target["card"] === park.name,
    }),
  );
  return zone("market titled", "Market", el("div", "shelf", parks));
}

/**
 * Cards on offer from the discards, from a park or among the Events.
 * @param {Table} table
 */
function elsewhere(table) {
  const cards = table.targets.flatMap((target, nth) => {
    const verb = table.verbs[nth] ?? "";
    const card = verb !== "buy" && !fromTheHand(verb, table) && table.cards.named(target["card"]);
    const fits = (/** @type {unknown} */ each) => each === target;
    return card ? cardPiece(card, `choice ${nth}`, table, { confirm: "Choose it", fits }) : [];
  });
  return (
    cards.length > 0 &&
    zone(
      "market choosing titled",
      "Choose a card",
      scroller("shelf", "Cards to choose from", cards),
    )
  );
}

/**
 * @param {View} view
 * @param {Table} table
 */
function hand(view, table) {
  const cards = view.players[table.snapshot.seat ?? -1]?.hand;
  const { paying, playing } = view;
  const coins = cards?.reduce((sum, card) => sum + (card.value ?? 0), 0);
  const pieces = (cards ?? []).map((card, nth) =>
    cardPiece(card, `hand ${nth}`, table, {
      confirm: table.verbs.includes("pay")
        ? `Spend it: $${card.value}`
        : table.verbs.includes("discard")
          ? "Discard it"
          : "Play it",
      fits: (target, verb) => fromTheHand(verb, table) && target["card"] === card.name,
    }),
  );
  const played = playing && cardPiece(playing, "playing", table, { look: "held subject played" });
  if (table.snapshot.result || (!cards && !played && !paying)) return null;
  return zone(
    "hand titled",
    cards ? `Your hand, worth $${coins}` : "Being played",
    paying && till(paying),
    scroller("fan", "Your cards", played, pieces),
  );
}

/** @param {NonNullable<View["paying"]>} paying */
function till({ paid, cost, for: purchase }) {
  const coins = Array.from({ length: Math.min(cost, 9) }, (_, at) =>
    el("span", at < paid ? "" : "owed", icon("coin")),
  );
  return el("p", "till", el("span", "", purchase), coins, el("b", "", `$${paid} of $${cost}`));
}
