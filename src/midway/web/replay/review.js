// The review of a finished game: each seat's chances over time, its luck and its mistakes.

import { el, percent, svg } from "../sdk/dom.js";
import { emblem } from "../sdk/pieces.js";
import { call, insist } from "../net/api.js";
import { addSeat, keysFor, myName } from "../net/storage.js";
import { button } from "../ui/forms.js";

/** @import { Mistake, PlayingOn, RatedMove, Review, Snapshot } from "../protocol.js" */

const DASHES = ["", "7 4", "2 4", "10 3 2 3"];

/**
 * @param {string} id
 * @returns {Promise<Review>}
 */
export async function fetchReview(id) {
  const answer = await insist(`/tables/${id}/review`);
  return answer.seats ? answer : fetchReview(id);
}

/**
 * The chances of some seats, from the first step to the last.
 * @param {Review} review
 * @param {Snapshot} table
 * @param {number[]} seats
 */
export function chart({ steps, seats: reviews }, table, seats = [...reviews.keys()]) {
  const last = Math.max(2, steps.at(-1) ?? 0);
  const lines = seats.map((seat) => {
    const chances = reviews[seat]?.chances ?? [];
    const points = chances.map((chance, at) => [
      ((steps[at] ?? last) - 1) / (last - 1),
      1 - chance,
    ]);
    const dashes = DASHES[seat % DASHES.length] || null;
    return svg("polyline", {
      class: `seat-${seat}`,
      points: points.join(" "),
      "stroke-dasharray": dashes,
    });
  });
  const ranges = seats.map((seat) => {
    const chances = reviews[seat]?.chances.slice(0, -1) ?? [];
    return `${table.seats[seat]?.name} ${percent(Math.min(...chances))} to ${percent(Math.max(...chances))}`;
  });
  const named = { role: "img", "aria-label": `Chances of winning: ${ranges.join(", ")}` };
  const size = { viewBox: "0 -.03 1 1.06", preserveAspectRatio: "none" };
  return svg("svg", { class: "chances", ...named, ...size }, svg("path", { d: "M0 .5H1" }), lines);
}

/**
 * @param {Review} review
 * @param {Snapshot} table
 * @param {string} id the table's
 * @param {(mistake: Mistake, seat: number) => void} show
 */
export function reviewed(review, table, id, show) {
  const { seen } = keysFor(id); // by the seats that this browser has played
  const ownFirst = [...review.seats.entries()].sort(([a], [b]) => +(b in seen) - +(a in seen));
  return [
    ...ownFirst.map(([seat, { mistakes, luck, cost }]) =>
      el(
        "section",
        "reviewed",
        el("h2", "", emblem(seat), table.seats[seat]?.name),
        el("small", "quiet", "Chance of winning, from start to end"),
        chart(review, table, [seat]),
        el("dl", "fortunes", figure("Luck", luck), figure("Choices", -cost)),
        mistakes.map((each) => mistake(id, each, () => show(each, seat))),
        !mistakes.length && el("p", "quiet", "No decision was clearly a mistake."),
      ),
    ),
    el(
      "p",
      "quiet",
      "Chances are from what each player knew, if all play on like the master bot. " +
        "Luck is what your own dice and draws added to your chance, and choices what yours lost. " +
        "Both add up over the game, so they can pass 100: your rivals' turns give some back.",
    ),
  ];
}

/**
 * A new table, at which one has the seat that must answer at that step.
 * @param {string} table
 * @param {number} step
 */
export async function playOn(table, step) {
  /** @type {PlayingOn} */
  const { id, token } = await call(`/tables/${table}/play-on`, { step, name: myName() || null });
  addSeat(id, token);
  location.assign(`/tables/${id}#back-to=${step}`);
}

/**
 * @param {string} name
 * @param {number} share of a win
 */
function figure(name, share) {
  const points = Math.round(100 * share);
  const signed = points ? `${points > 0 ? "+" : "\u2212"}${Math.abs(points)}` : "0";
  return el(
    "div",
    "",
    el("dt", "quiet", name),
    el("dd", "", signed, el("small", "quiet", "% of a win")),
  );
}

/**
 * @param {string} table
 * @param {Mistake} mistake
 * @param {() => void} show
 */
function mistake(table, { step, prompt, played, better }, show) {
  return el(
    "div",
    "mistake",
    el("p", "quiet", `Step ${step}: ${prompt}`),
    el("p", "", `Played: ${played.label} (${percent(played.chance)})`, why(played)),
    el("p", "", el("b", "", `Better: ${better.label} (${percent(better.chance)})`), why(better)),
    el(
      "div",
      "second-look",
      button("Show", show, "primary"),
      button("Play on from here", () => playOn(table, step)),
    ),
  );
}

/** @param {RatedMove} move */
export const why = (move) => el("small", "why", move.reason);
