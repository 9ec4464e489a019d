// Turn timers. The server keeps the time; this only shows it.

import { el, plural } from "../sdk/dom.js";
import { insist } from "../net/api.js";
import { field, select } from "./forms.js";

/** @import { HotSeat } from "../net/hot-seat.js" */

const TIMERS = [30, 60, 120, 300, 3600, 43200, 86400, 259200];
const HURRY_SECONDS = 10;

/** @param {number} seconds */
export function duration(seconds) {
  if (seconds % 86400 === 0) return plural(seconds / 86400, "day");
  if (seconds % 3600 === 0) return plural(seconds / 3600, "hour");
  return seconds % 60 ? plural(seconds, "second") : plural(seconds / 60, "minute");
}

/** @param {number} seconds that have passed */
export function elapsed(seconds) {
  const unit = [86400, 3600, 60].find((each) => seconds >= each);
  return unit ? duration(unit * Math.floor(seconds / unit)) : "a moment";
}

/** @param {number | null} chosen */
export function timerSelect(chosen) {
  const timers = [...new Set([...TIMERS, chosen ?? 30])].sort((a, b) => a - b);
  /** @type {[string, string][]} */
  const choices = timers.map((seconds) => [`${seconds}`, `${duration(seconds)} a turn`]);
  return select("timer", [["", "No timer"], ...choices], `${chosen ?? ""}`);
}

/**
 * @param {HotSeat} hotSeat
 * @param {string} host
 */
export function timerField(hotSeat, host) {
  const timer = timerSelect(hotSeat.shown.latest?.timer ?? null);
  timer.addEventListener("change", () =>
    insist(`/tables/${hotSeat.id}/timer`, { timer: Number(timer.value) || null }, host),
  );
  return field(
    "Turn timer",
    timer,
    "A bot stands in for whoever runs out of time: from an hour up, for that turn only.",
  );
}

/**
 * @param {number} deadline by the server's clock
 * @param {{skew: number}} server
 */
export function countdown(deadline, server) {
  const clock = el("span", { class: "clock", role: "timer", "aria-live": "off" });
  const show = () => {
    const left = Math.max(0, Math.ceil(deadline - server.skew - Date.now() / 1000));
    const [hours, minutes] = [Math.floor(left / 3600), Math.floor(left / 60) % 60];
    clock.textContent = hours
      ? `${hours} h ${hours < 10 ? `${minutes} min` : ""}`
      : `${minutes}:${`${left % 60}`.padStart(2, "0")}`;
    clock.classList.toggle("hurry", left <= HURRY_SECONDS);
  };
  const ticking = setInterval(() => (clock.isConnected ? show() : clearInterval(ticking)), 250);
  show();
  return clock;
}
