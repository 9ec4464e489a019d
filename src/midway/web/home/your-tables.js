// The tables that this browser has been at, and whose move it is at each.

import { el, fill } from "../sdk/dom.js";
import { chip, section } from "../sdk/pieces.js";
import { call, Refusal } from "../net/api.js";
import { button } from "../ui/forms.js";
import { cover } from "../ui/games.js";
import { forget, keysFor, myTables } from "../net/storage.js";

/** @import { Snapshot } from "../protocol.js" */

const MOST = 20;
const FINISHED = 3;
const REFRESH_MS = 10_000;

export function yourTables() {
  const element = el("div", "your-tables");
  /** @type {Map<string, Promise<HTMLElement | null>>} */
  const finished = new Map();

  async function refresh() {
    const ids = myTables().slice(0, MOST);
    const all = await Promise.all(ids.map((id) => finished.get(id) ?? row(id, refresh)));
    for (const [at, each] of all.entries())
      if (each?.matches(".over")) finished.set(`${ids[at]}`, Promise.resolve(each));
    const rows = all.filter((each) => each !== null);
    const shown = [
      ...rows.filter((each) => each.matches(".mine")),
      ...rows.filter((each) => !each.matches(".mine, .over")),
      ...rows.filter((each) => each.matches(".over")).slice(0, FINISHED),
    ];
    if (shown.map((each) => each.outerHTML).join("") !== element.querySelector("ul")?.innerHTML)
      fill(element, shown.length > 0 && section("Your tables", el("ul", "", shown)));
  }

  refresh();
  setInterval(() => document.hidden || refresh(), REFRESH_MS);
  addEventListener("pageshow", (event) => event.persisted && refresh());
  return element;
}

/**
 * @param {string} id
 * @param {() => void} refresh
 */
async function row(id, refresh) {
  const tokens = keysFor(id).seats;
  /** @type {Snapshot[]} */
  let views;
  try {
    const looks = tokens.length ? tokens : [null];
    views = await Promise.all(looks.map((token) => call(`/tables/${id}`, null, token)));
  } catch (error) {
    if (error instanceof Refusal && error.status === 404) forget(id);
    return null;
  }
  const table = /** @type {Snapshot} */ (views[0]);
  const mine = views.some((view) => view.decision?.options.length);
  const remove = button("Forget", () => {
    const sure = table.result || table.uploaded || confirm("You will lose your seat. Forget it?");
    if (sure) (forget(id), refresh());
  });
  remove.ariaLabel = `Forget this game of ${table.title}`;
  const link = el(
    "a",
    { href: `/tables/${id}` },
    cover(table.game),
    el("strong", "", table.title),
    mine ? chip("warning", "Your move") : chip("", status(table)),
    el("span", "quiet", table.seats.map((seat) => seat.name).join(", ")),
  );
  return el("li", mine ? "mine" : table.result ? "over" : "", link, remove);
}

/** @param {Snapshot} table */
function status({ seats, decision, result, uploaded }) {
  if (result) return `${result.winners.map((seat) => seats[seat]?.name).join(" and ")} won`;
  if (uploaded) return "Saved game";
  return decision ? `${seats[decision.seat]?.name} to move` : "Not dealt yet";
}
