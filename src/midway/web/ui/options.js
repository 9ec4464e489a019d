// A table's options, in words.

import { capital, el } from "../sdk/dom.js";

/** @import { Snapshot } from "../protocol.js" */

/** @param {string} option */
export function labelOf(option) {
  return capital(option.replaceAll("_", " "));
}

/**
 * @param {string} option
 * @param {unknown} value
 */
export function valueOf(option, value) {
  if (typeof value === "boolean") return value ? "Yes" : "No";
  return option === "first_player" ? `Seat ${Number(value) + 1}` : `${value}`;
}

/**
 * @param {Snapshot} table
 * @param {string} option
 */
export function setting({ options }, option) {
  const value = options[option];
  return value === true ? labelOf(option) : `${labelOf(option)}: ${valueOf(option, value)}`;
}

/** @param {Snapshot} table */
export function optionList({ options, expansion }) {
  const lines = Object.entries(options).map(
    ([name, value]) =>
      value !== null && el("p", "", el("b", "", `${labelOf(name)}: `), valueOf(name, value)),
  );
  if (expansion) lines.push(el("p", "", el("b", "", "Expansion: "), "Yes"));
  return el("details", "", el("summary", "", "This table's options"), el("div", "terms", lines));
}
