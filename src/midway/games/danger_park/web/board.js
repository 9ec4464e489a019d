// Around the park: the investors, the incident track, the offer and the cards in play.

import { icon, illustrated } from "/static/sdk/art.js";
import { there } from "/static/sdk/catalogue.js";
import { el, plural } from "/static/sdk/dom.js";
import { chip, nameplate, scroller, zone } from "/static/sdk/pieces.js";
import { describe, die, face } from "./cards.js";
import { grounds } from "./park.js";

/** @import { Facts, Table } from "/static/sdk/types.js" */
/** @import { Card, Player, View } from "./facts.js" */

const PHASES = { build: "Build", improve: "Improve", roll: "Roll", earn: "Earn" };
const LONGEST_TRACK = 15;
/** @type {Record<string, [heading: string, confirm: string]>} by verb */
const CHOICES = {
  keep: ["Your strategies", "Keep it"],
  insure: ["Insurance", "Take it"],
  cash: ["Your insurance", "Cash it in"],
  play: ["Revealed", "Play it"],
};

/**
 * @param {View} view
 * @param {Table} table
 */
export function board(view, table) {
  const own = view.players[table.snapshot.seat ?? -1];
  const over = view.phase === "over";
  return [
    zone("progress", "The round", round(view), incidents(view, table)),
    grounds(view, table),
    !over && el("div", "tray", inPlay(view, table), offer(view, table)),
    !over && own?.strategy && zone("secret", "Your strategy", secret(own, table)),
  ];
}

/**
 * @param {View} view
 * @param {number} seat
 * @param {Table} table
 */
export function plate(view, seat, table) {
  const { money, insurance, strategy, cashed } = there(view.players[seat]);
  const plan = cashed ? "Strategy cashed in." : "Strategy still secret.";
  const enlarge = () => [
    el("p", "status", `$${money}. ${plan} ${plural(insurance.length, "insurance card")}.`),
    ...[...(strategy ? [strategy] : []), ...insurance].map(face),
  ];
  const policies = insurance.map((policy) => policy.name).join(", ") || "none";
  return nameplate(table, seat, {
    label: `$${money}. ${plan} Insurance: ${policies}`,
    enlarge,
    details: [
      !cashed && icon("strategy"),
      ...insurance.map(({ hazard = "" }) => icon(hazard, "insurance")),
    ],
    score: [icon("coin"), money],
  });
}

/** @param {View} view */
function round({ round, phase, last_round }) {
  const steps = Object.entries(PHASES).map(([name, label]) =>
    el("li", { "aria-current": name === phase && "step" }, label),
  );
  const title =
    last_round && phase !== "over"
      ? chip("warning", "Last round")
      : round
        ? `Round ${round}`
        : "Set-up";
  return el("div", "round", el("b", "", title), el("ol", "phases", steps));
}

/**
 * @param {View} view
 * @param {Table} table
 */
function incidents({ incidents: count, incident_limit: limit }, table) {
  const length = limit <= LONGEST_TRACK ? limit : 0;
  const spaces = Array.from({ length }, (_, at) => el("i", at < count ? "filled" : ""));
  return table.piece(
    { key: "incidents", look: "track", label: `${count} of ${limit} incidents` },
    icon("incident"),
    el("span", "spaces", spaces),
    el("b", "", `${count}/${limit}`),
  );
}

/**
 * @param {View} view
 * @param {Table} table
 */
function offer(view, table) {
  const pairs = view.offer.map(({ ride, improvement }, nth) => {
    const cards = improvement ? [ride, improvement] : [ride];
    return table.piece(
      {
        key: `pair ${nth}`,
        look: `pair ${nth}` === table.leading ? "pair open" : "pair",
        leads: true,
        inPlace: true,
        label: cards.map(describe).join(" "),
        title: "A ride and its improvement",
        confirm: "Take both",
        fits: (target) => target["pair"] === nth,
        enlarge: () => cards.map(face),
      },
      cards.map(face),
    );
  });
  return (
    pairs.length > 0 &&
    zone(
      `offer titled${view.phase === "build" ? "" : " later"}`,
      "On offer",
      scroller("pairs", "The pairs", pairs),
    )
  );
}

/**
 * What the decision is about: cards to choose among, dice to re-roll, or cards being played.
 * @param {View} view
 * @param {Table} table
 */
function inPlay(view, table) {
  const verb = table.verbs.find((each) => each in CHOICES);
  const [heading, confirm] = CHOICES[verb ?? ""] ?? ["In play"];
  /** @type {(Card | null | undefined)[]} */
  const shown = verb
    ? table.targets.map((target) => target["card"] && table.cards.named(target["card"]))
    : [view.building, ...view.playing, ...view.revealed];
  const cards = shown.flatMap((card, nth) =>
    card
      ? table.piece(
          {
            key: `in play ${nth}`,
            look: "held",
            label: describe(card),
            title: card.name,
            confirm,
            fits: (target) => Boolean(verb) && target["card"] === card.name,
            enlarge: () => [face(card)],
          },
          face(card),
        )
      : [],
  );
  const { dice, needs, turned = [] } = /** @type {Facts} */ (table.snapshot.decision?.about ?? {});
  if (dice) {
    const thrown = /** @type {number[]} */ (dice).map((number, nth) =>
      table.piece(
        {
          key: `die ${nth}`,
          look: "thrown",
          confirm: `Re-roll the ${number}`,
          label: `${number}, ${number < needs !== turned.includes(number) ? "failing" : "succeeding"}`,
          fits: (target) => target["face"] === number,
        },
        die(number, needs - 1, turned),
      ),
    );
    return zone("in-play titled", `Dice: each needs ${needs}+`, el("div", "dice", thrown));
  }
  return (
    cards.length > 0 && zone("in-play titled", heading, scroller("held-cards", heading, cards))
  );
}

/**
 * @param {Player} player
 * @param {Table} table
 */
function secret({ strategy, cashed, ready, insurance }, table) {
  if (!strategy) return null;
  const enlarge = () => [strategy, ...insurance].map(face);
  return table.piece(
    {
      key: "strategy",
      look: "envelope",
      label: describe(strategy),
      title: "Your strategy and insurance",
      enlarge,
    },
    icon("strategy"),
    el(
      "span",
      "",
      el("b", "", `${cashed ? "Cashed" : ready ? "Met" : "Your secret"}, $${strategy.value}: `),
      illustrated(strategy.text),
    ),
  );
}
