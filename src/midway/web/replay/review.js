// The review of a finished game: each seat's chances over time, and its costliest moves.

import { el, percent, svg } from "../sdk/dom.js";
import { emblem } from "../sdk/pieces.js";
import { insist } from "../net/api.js";
import { button } from "../ui/forms.js";

/** @import { Mistake, Review, Snapshot } from "../protocol.js" */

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
 * @param {(mistake: Mistake, seat: number) => void} show
 */
export function costliestMoves(review, table, show) {
  return [
    el("p", "quiet", "Chances of winning, estimated by a bot from what each player knew."),
    ...review.seats.map(({ mistakes }, seat) =>
      el(
        "section",
        "reviewed",
        el("h2", "", emblem(seat), table.seats[seat]?.name),
        chart(review, table, [seat]),
        mistakes.map((each) => mistake(each, () => show(each, seat))),
        !mistakes.length && el("p", "quiet", "No decision was clearly a mistake."),
      ),
    ),
  ];
}

/**
 * @param {Mistake} mistake
 * @param {() => void} show
 */
function mistake({ step, prompt, played, better }, show) {
  return el(
    "div",
    "mistake",
    el(
      "div",
      "",
      el("p", "quiet", `Step ${step}: ${prompt}`),
      el("p", "", `Played: ${played.label} (${percent(played.chance)})`),
      el("p", "", el("b", "", `Better: ${better.label} (${percent(better.chance)})`)),
    ),
    button("Show", show, "primary"),
  );
}
