// The review of a finished game: each seat's chances over time, and its costliest moves.

import { el, fill, percent, svg } from "../shared/dom.js";
import { insist } from "./api.js";
import { button } from "./forms.js";

/** @import { Mistake, Review, Snapshot } from "../protocol.js" */

/**
 * @param {string} id
 * @param {Snapshot} table
 * @param {(step: number, seat: number) => void} show
 */
export function reviewOf(id, table, show) {
  const waiting = el("p", "quiet", "A bot is going through the game. This can take half a minute.");
  const element = el("div", { class: "review", "aria-live": "polite" }, waiting);
  fetchReview(id).then(
    (review) =>
      fill(
        element,
        el("p", "quiet", "Chances of winning, estimated by a bot from what each player knew."),
        review.seats.map(({ chances, mistakes }, seat) =>
          el(
            "section",
            `player seat-${seat}`,
            el("h3", "", table.seats[seat]?.name),
            chart(chances),
            mistakes.map((each) => mistake(each, () => show(each.step, seat))),
            !mistakes.length && el("p", "quiet", "No decision was clearly a mistake."),
          ),
        ),
      ),
    (error) => fill(element, error.message),
  );
  return element;
}

/**
 * @param {string} id
 * @returns {Promise<Review>}
 */
async function fetchReview(id) {
  const answer = await insist(`/tables/${id}/review`);
  return answer.seats ? answer : fetchReview(id);
}

/** @param {number[]} chances */
function chart(chances) {
  const points = chances.map((chance, at) => [(100 * at) / (chances.length - 1), 1 - chance]);
  const [low, high] = [Math.min(...chances), Math.max(...chances)].map(percent);
  const label = `Chance of winning, turn by turn, between ${low} and ${high}`;
  const size = { viewBox: "0 0 100 1", preserveAspectRatio: "none" };
  return svg(
    "svg",
    { class: "chances", role: "img", "aria-label": label, ...size },
    svg("polygon", { points: `0,1 ${points.join(" ")} 100,1` }),
    svg("path", { d: "M0 .5H100" }),
    svg("polyline", { points: points.join(" ") }),
  );
}

/**
 * @param {Mistake} mistake
 * @param {() => void} show
 */
function mistake({ turn, prompt, played, better }, show) {
  return el(
    "div",
    "mistake",
    el(
      "div",
      "",
      el("p", "quiet", `${turn ? `Turn ${turn}` : "Set-up"}: ${prompt}`),
      el("p", "", `Played ${played.label} (${percent(played.chance)})`),
      el("p", "", el("b", "", `Better: ${better.label} (${percent(better.chance)})`)),
    ),
    button("Show", show),
  );
}
