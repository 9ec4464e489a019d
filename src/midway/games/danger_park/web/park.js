// The park: rides on a grid under the sign, with their exits, hazards and patrons.

import { glyph, icon, illustrated, picture } from "/static/sdk/art.js";
import { capital, el, fitted, percent } from "/static/sdk/dom.js";
import { emblem, scroller, tally, zone } from "/static/sdk/pieces.js";
import { crowd, crowdWords, describe, die, DIRECTIONS, face, sides } from "./cards.js";
import { spaced, zoomButtons } from "./viewport.js";

/** @import { Facts, Table } from "/static/sdk/types.js" */
/** @import { Side } from "./cards.js" */
/** @import { Ride, View } from "./facts.js" */

/** @type {Record<string, string>} by verb */
const CONFIRM = {
  claim: "Claim it",
  build: "Build here",
  relocate: "Move it here",
  run: "Roll for it",
  send: "Send here",
  move: "Move it here",
  land: "Land here",
  close: "Close it first",
  arrive: "This one first",
  resolve: "This one next",
  fire: "This one first",
};

/** @param {Facts} cell */
export function keyOf({ row, col }) {
  return `cell ${row},${col}`;
}

/**
 * @param {View} view
 * @param {Table} table
 */
export function grounds(view, table) {
  const { rides } = view;
  const cells = table.targets.filter((target) => "row" in target && "col" in target);
  const sites = cells.filter((cell) => !rides.some((ride) => keyOf(ride) === keyOf(cell)));
  const lines = table.targets.filter((target) => "rides" in target);
  const all = [...rides, ...sites].sort((a, b) => a["row"] - b["row"] || a["col"] - b["col"]);
  const left = Math.min(...all.map((cell) => cell["col"]));

  // The first row and column of the grid are for the buttons that choose a line.
  /** @type {(element: HTMLElement, at: Facts) => HTMLElement} */
  const placed = (element, { row = -1, col = left - 1 }) => {
    element.style.gridArea = `${row + 2} / ${col - left + 2}`;
    return element;
  };
  const grid = el(
    "div",
    "grid",
    lines.map((target) => placed(line(target, table), target)),
    all.map((cell) =>
      placed(
        el(
          "div",
          { class: "cell", "data-key": `around ${keyOf(cell)}` },
          "deck" in cell ? ride(/** @type {Ride} */ (cell), table) : site(cell, view, table),
        ),
        cell,
      ),
    ),
  );
  grid.dataset["columns"] = `${Math.max(...all.map((cell) => cell["col"])) - left + 1}`;
  grid.dataset["rows"] = `${Math.max(...all.map((cell) => cell["row"])) + 1}`;
  const entrance = table.piece(
    {
      key: "entrance",
      look: "entrance",
      label: `At the entrance: ${crowdWords(view.entrance)}`,
      touched: ({ goal_cell, origin_cell }) => goal_cell === null || origin_cell === null,
    },
    icon("entrance"),
    crowd(view.entrance),
  );
  return zone(
    "grounds",
    "The park",
    el(
      "div",
      "gate",
      entrance,
      crowd(view.walking).length
        ? table.piece(
            { key: "walking", look: "walking", label: `On their way: ${crowdWords(view.walking)}` },
            el("small", "", "On their way"),
            crowd(view.walking),
          )
        : el("b", { class: "sign", "aria-hidden": "true" }, "Danger Park"),
      zoomButtons(),
    ),
    scroller("park", "The rides", spaced(grid)),
  );
}

/**
 * @param {Facts} target
 * @param {Table} table
 */
function line(target, table) {
  const axis = "row" in target ? "row" : "col";
  const piece = { key: `${axis} ${target[axis]}`, look: `line ${axis}`, label: "" };
  const confirm = `Choose this ${axis === "row" ? "row" : "column"}`;
  return table.piece({ ...piece, confirm, fits: (each) => each === target }, glyph("up"));
}

/**
 * @param {Facts} cell
 * @param {View} view
 * @param {Table} table
 */
function site(cell, view, table) {
  const confirm = CONFIRM[table.verbs[0] ?? ""];
  const building =
    view.building ?? view.offer.find((_, nth) => `pair ${nth}` === table.leading)?.ride;
  return table.piece(
    {
      key: keyOf(cell),
      look: "site",
      label: "",
      confirm,
      receives: true,
      fits: (target) => keyOf(target) === keyOf(cell),
    },
    building && picture(building),
    glyph("plus"),
  );
}

/**
 * @param {Ride} ride
 * @param {Table} table
 */
function ride(ride, table) {
  const key = keyOf(ride);
  const { owner, open, hazards } = ride;
  const chance = table.odds.find((each) => keyOf(each.about) === key);
  const about = table.snapshot.decision?.about ?? {};
  const subject = [about, .../** @type {Facts[]} */ (about["picked"] || [])].some(
    (each) => keyOf(each) === key,
  );
  const marks = { closed: !open, brink: ride.brink, subject, own: owner === table.snapshot.seat };
  const coming = /** @type {Facts[]} */ (about["bound"] ?? []).find((each) => keyOf(each) === key);
  const standing = status(ride, table, chance?.text);
  const tile = table.piece(
    {
      key,
      look: `tile seat-${owner} ${Object.entries(marks)
        .flatMap(([mark, on]) => (on ? mark : []))
        .join(" ")}`,
      label: `${open ? describe(ride) : ride.name} ${standing.join(" ")}`,
      title: ride.name,
      confirm: CONFIRM[table.verbs[0] ?? ""],
      fits: (target) => keyOf(target) === key && !target["side"],
      receives: !open,
      touched: (facts) => !facts["then"] && touches(facts, ride),
      enlarge: () => [
        face(ride),
        el(
          "div",
          "status",
          standing.map((words) => el("p", "", illustrated(words))),
          ride.roll &&
            el(
              "p",
              "dice",
              "Last roll",
              ride.roll.dice.map((n) => die(n, ride.roll?.threshold ?? 0, ride.roll?.turned)),
            ),
        ),
      ],
    },
    el(
      "span",
      "banner",
      owner !== null && emblem(owner),
      fitted(el("span", "ride-name", ride.name)),
    ),
    el(
      "span",
      "lot",
      picture(open ? ride : { deck: "closed" }),
      owner !== null && el("span", "booth", icon("booth")),
      chance && !coming && el("span", "odds", percent(chance.chance)),
      coming && el("span", "coming", "+", crowd(coming["crowd"])),
    ),
    open && el("span", "riders", crowd(ride.patrons)),
    open &&
      el(
        "span",
        "hazards",
        Object.entries(hazards).map(([type, count]) => tally(type, count)),
      ),
    open &&
      el(
        "span",
        "totals",
        tally(ride.patrons.group ? "group" : "single", sum(ride.patrons)),
        tally("hazards", sum(hazards)),
      ),
    open && ride.brink && el("span", "alarm", icon("warning")),
  );
  return [tile, ...ride.exits.map((side) => exit(ride, side, table))];
}

/**
 * @param {Ride} ride
 * @param {Table} table
 * @param {string} [odds]
 */
function status(ride, table, odds) {
  if (!ride.open) return [`Closed. Patrons pass through, to the ${sides(ride.exits)}.`];
  const hazards = Object.entries(ride.hazards).map(([type, count]) => `${count} ${capital(type)}`);
  return [
    `${ride.owner === null ? "Unclaimed" : `${table.name(ride.owner)}'s`}, with ${crowdWords(ride.patrons)}.`,
    `${hazards.join(", ") || "No hazards"}: dice need ${ride.threshold + 1} or more.`,
    ride.closing ? "It is closing." : ride.brink ? "One more hazard could close it." : "",
    ride.blocked.length ? `Blocked to the ${sides(ride.blocked)}.` : "",
    odds ?? "",
  ].filter(Boolean);
}

/**
 * @param {Facts} facts
 * @param {Ride} ride
 */
function touches({ row, col, goal_cell, origin_cell, partner_cell, near = [] }, ride) {
  const named = row !== undefined || col !== undefined;
  const here = named && (row ?? ride.row) === ride.row && (col ?? ride.col) === ride.col;
  return (
    here ||
    [goal_cell, origin_cell, partner_cell, ...near].some(
      (cell) => `${cell}` === `${ride.row},${ride.col}`,
    )
  );
}

/**
 * @param {Ride} ride
 * @param {Side} side
 * @param {Table} table
 */
function exit(ride, side, table) {
  const blocked = ride.blocked.includes(side);
  const element = table.piece(
    {
      key: `${keyOf(ride)} ${side}`,
      look: `exit ${side}${blocked ? " blocked" : ""}`,
      label: `${ride.name}, ${DIRECTIONS[side]}`,
      confirm: `${blocked ? "Unblock" : "Block"} the ${DIRECTIONS[side]} exit`,
      fits: (target) => keyOf(target) === keyOf(ride) && target["side"] === side,
    },
    blocked ? icon("block") : el("span", "arrow"),
  );
  if (!element.matches("button")) element.ariaHidden = "true"; // the ride's label has its exits
  return element;
}

/** @param {Facts} counts */
function sum(counts) {
  return Object.values(counts).reduce((total, count) => total + count, 0);
}
