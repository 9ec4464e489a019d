// The park: rides on a grid, with their exits, hazards, patrons and dice.

import { capital, el, plural } from "../../shared/dom.js";
import { cardFace, chip, chips } from "../../shared/pieces.js";

/** @import { Card, Table } from "../../shared/pieces.js" */

/** @typedef {"N" | "E" | "S" | "W"} Side */
/** @typedef {{single: number, sick: number, group: number}} Crowd */
/** @typedef {Card & {hazard: string, exits: Side[], tag: string[]}} RideCard */
/**
 * @typedef {object} Placed
 * @property {number} row
 * @property {number} col
 * @property {boolean} open
 * @property {boolean} closing
 * @property {number | null} owner
 * @property {Record<string, number>} hazards
 * @property {Crowd} patrons
 * @property {Side[]} blocked
 * @property {number} threshold
 * @property {{dice: number[], threshold: number} | null} roll
 */
/** @typedef {RideCard & Placed} Ride */

const DIRECTIONS = { N: "north", E: "east", S: "south", W: "west" };
const ARROWS = { N: "↑", E: "→", S: "↓", W: "←" };

/**
 * @param {Ride[]} rides
 * @param {Table} table
 */
export function park(rides, table) {
  const places = table.targets.filter((target) => "row" in target && "col" in target);
  const sites = places.filter(
    ({ row, col }) => !rides.some((ride) => ride.row === row && ride.col === col),
  );
  sites.sort((a, b) => a["row"] - b["row"] || a["col"] - b["col"]);
  const left = Math.min(...[...rides, ...sites].map((cell) => cell["col"]));

  /** @type {(element: HTMLElement, row: number, col: number) => HTMLElement} */
  const placed = (element, row, col) => {
    element.style.gridArea = `${row + 1} / ${col - left + 1}`;
    return table.light(
      element,
      (target) => target["row"] === row && target["col"] === col && !target["side"],
    );
  };
  return el(
    "div",
    { class: "park", "data-keep": "park", tabindex: 0, role: "group", "aria-label": "The park" },
    rides.map((ride) => placed(tile(ride, table), ride.row, ride.col)),
    sites.map(({ row, col }) => placed(el("div", "site", `${row},${col}`), row, col)),
  );
}

/**
 * A ride that is not yet in the park.
 * @param {RideCard} card
 */
export function rideCard(card) {
  const exits = chip("", `Exits ${card.exits.map((side) => ARROWS[side]).join(" ") || "none"}`);
  const element = cardFace(
    card,
    null,
    chips(chip(card.hazard.toLowerCase(), capital(card.hazard)), exits, tags(card)),
  );
  element.classList.add(card.hazard.toLowerCase());
  return element;
}

/** @param {Crowd} patrons */
export function crowd({ single, sick, group }) {
  return [
    ...(group ? [chip("patron group", plural(group, "group"))] : []),
    ...(single ? [chip("patron single", plural(single, "single"))] : []),
    ...(sick ? [chip("patron sick", `${sick} sick`)] : []),
  ];
}

/** @param {RideCard} card */
function tags(card) {
  return el("span", "quiet", card.tag.join(", "));
}

/**
 * @param {Ride} ride
 * @param {Table} table
 */
function tile(ride, table) {
  const where = el("span", "where", `${ride.row},${ride.col}`);
  const exits = ride.exits.map((side) => exit(ride, side, table));
  if (!ride.open) {
    return el(
      "div",
      "tile closed",
      el("strong", "", ride.name),
      el("span", "", "Closed ", where),
      exits,
    );
  }
  const hazards = Object.entries(ride.hazards).map(([type, count]) =>
    chip(type, `${count} ${capital(type)}`),
  );
  return el(
    "div",
    `tile seat-${ride.owner}`,
    el(
      "div",
      "owner",
      el("span", "", ride.owner === null ? "Unclaimed" : table.name(ride.owner)),
      where,
    ),
    el("strong", "", ride.name),
    el("span", "quiet", [capital(ride.hazard), ...ride.tag].join(" · ")),
    el("p", "card-text", ride.text),
    chips(ride.closing && chip("warning", "Closing"), hazards, crowd(ride.patrons)),
    el("div", "dice", el("span", "quiet", `Needs ${ride.threshold + 1}+`)),
    ride.roll && dice(ride.roll),
    exits,
  );
}

/** @param {{dice: number[], threshold: number}} roll */
function dice({ dice, threshold }) {
  const faces = dice.map((face) => {
    const outcome = face > threshold ? "succeeded" : "failed";
    return el(
      "span",
      { class: `die ${outcome}`, role: "img", "aria-label": `${face}, ${outcome}` },
      face,
    );
  });
  return el(
    "div",
    "dice",
    el("span", "quiet", "Rolled"),
    faces,
    el("span", "quiet", `for ${threshold + 1}+`),
  );
}

/**
 * @param {Ride} ride
 * @param {Side} side
 * @param {Table} table
 */
function exit(ride, side, table) {
  const blocked = ride.blocked.includes(side);
  const label = `${blocked ? "Blocked exit" : "Exit"} ${DIRECTIONS[side]}`;
  const element = el(
    "span",
    { class: `exit ${side}${blocked ? " blocked" : ""}`, role: "img", "aria-label": label },
    blocked ? "✕" : ARROWS[side],
  );
  return table.light(
    element,
    (t) => t["row"] === ride.row && t["col"] === ride.col && t["side"] === side,
  );
}
