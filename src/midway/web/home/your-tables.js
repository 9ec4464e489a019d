// The player's live tables, with whose move it is at each, and the last few that have ended.

import { el, fill } from "../sdk/dom.js";
import { chip, section } from "../sdk/pieces.js";
import { call } from "../net/api.js";
import { lastListing, listing } from "../net/player.js";
import { elapsed } from "../ui/clock.js";
import { confirmFirst } from "../ui/dialog.js";
import { iconButton } from "../ui/forms.js";
import { cover } from "../ui/games.js";

/** @import { Listed, Listing } from "../protocol.js" */

const FINISHED = 3;
const REFRESH_MS = 10_000;
const HIDDEN = "It leaves this list. Your seat stays yours, and the table's link brings it back.";

/** @param {Listed} table */
export function ended({ stage }) {
  return stage === "over" || stage === "uploaded";
}

export function yourTables() {
  const element = el("div", "your-tables");
  let drawn = "";

  /**
   * @param {Listing | null} listed
   * @param {string} trouble
   */
  function draw(listed, trouble) {
    const { tables = [], now = 0 } = listed ?? {};
    const called = tables.filter((table) => table.call).sort((a, b) => a.since - b.since);
    const others = tables.filter((table) => !table.call);
    const shown = [
      ...called,
      ...others.filter((table) => !ended(table)),
      ...others.filter(ended).slice(0, FINISHED),
    ];
    const rows = shown.map((table) => row(table, now, refresh));
    const all = el("a", { class: "button plain", href: "/you" }, "All your games, and your record");
    const parts = section(
      "Your tables",
      trouble && el("p", "problems", `${trouble} ${rows.length ? "This list may be behind." : ""}`),
      el("ul", "table-list", rows),
      others.some(ended) && all,
    );
    document.title = `${called.length ? `(${called.length}) ` : ""}Midway`;
    if (drawn !== (drawn = parts.innerHTML)) fill(element, (rows.length > 0 || trouble) && parts);
  }

  function refresh() {
    return listing().then(
      (listed) => draw(listed, ""),
      (error) => draw(lastListing(), error.message),
    );
  }

  draw(lastListing(), "");
  refresh();
  setInterval(() => document.hidden || refresh(), REFRESH_MS);
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  return element;
}

/**
 * @param {Listed} table
 * @param {number} now by the server's clock
 * @param {() => unknown} changed
 */
export function row(table, now, changed) {
  const hide = () => call(`/tables/${table.id}/hide`, {}).then(changed);
  const remove = iconButton("close", `Hide this game of ${table.title}`, () =>
    confirmFirst("Hide this game?", HIDDEN, "Hide it", hide, "Cancel"),
  );
  const time = elapsed(now - table.since);
  const away = !ended(table) && !table.call && table.seats.some((seat) => seat.yours && seat.away);
  const link = el(
    "a",
    { href: `/tables/${table.id}` },
    cover(table.game),
    el("strong", "", table.title),
    table.call ? chip("warning", table.call) : chip("", status(table)),
    away && chip("warning", "A bot has your seat"),
    table.stage !== "uploaded" && el("small", "", ended(table) ? `${time} ago` : `for ${time}`),
    el("span", "quiet", table.seats.map((seat) => seat.name).join(", ")),
  );
  const replay = el("a", { class: "button plain", href: `/tables/${table.id}?replay` }, "Replay");
  return el("li", table.call ? "mine" : "", link, table.stage === "over" && replay, remove);
}

/** @param {Listed} table */
function status({ seats, asked, winners, stage }) {
  if (stage === "over") return `${winners.map((seat) => seats[seat]?.name).join(" and ")} won`;
  if (stage === "uploaded") return "Saved game";
  return asked === null ? "Not dealt yet" : `${seats[asked]?.name} to move`;
}
