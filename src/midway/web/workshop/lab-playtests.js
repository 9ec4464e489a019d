// What people's games with the draft came to, and what they said.

import { el, percent, plural } from "../sdk/dom.js";

/** @import { Estimate, PackPlaytests, Playtests, PlayTotals } from "../protocol.js" */

const FEW_GAMES = 10; // with fewer, even an interval that looks clear can be luck
const COUNTED =
  "A game counts if it was played on this server with exactly these cards, under any options, " +
  "and a person was still playing at the end. “Try this card” never counts. Ranges are 95% intervals.";

/** @param {PackPlaytests} found */
export function playtests({ current, earlier }) {
  const before = `Earlier versions of this draft: ${plural(earlier.games, "game")}`;
  return [
    ...(current.games ? account(current) : [el("p", "", "None yet with these cards.")]),
    earlier.games > 0 &&
      el("details", "", el("summary", "", before), el("div", "stack", account(earlier))),
    el("p", "quiet", COUNTED),
  ];
}

/** @param {Playtests} played */
function account({ totals, stars, notes }) {
  const count = stars.reduce((sum, each) => sum + each);
  const given = stars.flatMap((n, at) => (n ? `${n} gave ${plural(at + 1, "star")}` : []));
  const said = notes.map((each) =>
    el(
      "li",
      "",
      el("span", { role: "img", "aria-label": plural(each.stars, "star") }, "★".repeat(each.stars)),
      " ",
      el("bdi", "", each.note),
    ),
  );
  return [
    ...totals.map(total),
    el(
      "div",
      "",
      el("h3", "", count ? plural(count, "rating") : "No ratings yet"),
      count > 0 && el("p", "", `${given.reverse().join(", ")}.`),
      el("ul", "lab-notes", said),
    ),
  ];
}

/** @param {PlayTotals} totals */
function total({ people, bots, games, wins, fair, ties, rounds: [fewest, median = 0, most] }) {
  const persons = people === 1 ? "1 person" : `${people} people`;
  const table = bots ? `${persons} against ${plural(bots, "bot")}` : `${persons}, no bots`;
  const winner = !bots ? "Whoever went first" : people === 1 ? "The person" : "The people";
  const [low = 0, high = 1] = wins.interval;
  const luck = low <= fair && fair <= high ? "That could be luck." : "That is unlikely to be luck.";
  const verdict = games < FEW_GAMES ? "Too few games to tell." : luck;
  const length = fewest === most ? "" : ` at the median, and from ${fewest} to ${most}`;
  const findings = [
    `${winner} won ${share(wins)}, where ${percent(fair)} is even. ${verdict}`,
    `Length: ${plural(median, "round")}${length}. Ties: ${share(ties)}.`,
  ];
  return el(
    "div",
    "",
    el("h3", "", `${table}: ${plural(games, "game")}`),
    el(
      "ul",
      "lab-findings",
      findings.map((each) => el("li", "", each)),
    ),
  );
}

/** @param {Estimate} estimate */
function share({ value, interval }) {
  return `${percent(value)} (could be ${interval.map(percent).join(" to ")})`;
}
