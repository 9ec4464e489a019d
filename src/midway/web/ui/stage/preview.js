// What an option would do, with the gravest first.

import { illustrated } from "../../sdk/art.js";
import { el, plural } from "../../sdk/dom.js";

/** @import { Happening } from "../../protocol.js" */

const LINES = 3; // but for the grave, which are never folded away

/**
 * @param {Happening[]} events
 * @param {string[]} grave kinds of event, the gravest first
 */
export function preview(events, grave) {
  const line = (/** @type {Happening} */ event) =>
    el("li", { "data-kind": event.kind }, illustrated(`${event["headline"] ?? event.text}`));
  const first = grave.flatMap((kind) => events.filter((event) => event.kind === kind));
  const others = events.filter((event) => !grave.includes(event.kind));
  const shown = [...first, ...others.splice(0, Math.max(0, LINES - first.length))];
  const rest = [
    el("summary", "", plural(others.length, "more thing")),
    el("ul", "", others.map(line)),
  ];
  return (
    events.length > 0 &&
    el(
      "div",
      { class: "preview", id: "preview" },
      el("b", "", "If you do"),
      el("ul", "", shown.map(line)),
      others.length > 0 && el("details", { open: matchMedia("(hover: hover)").matches }, rest),
    )
  );
}
