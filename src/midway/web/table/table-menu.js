// What is seldom needed during a game: links, leaving, and the host's timer.

import { insist } from "../net/api.js";
import { timerField } from "../ui/clock.js";
import { confirmFirst, openDialog } from "../ui/dialog.js";
import { button } from "../ui/forms.js";
import { keyList } from "../ui/stage/keyboard.js";
import { settingsFields } from "../ui/settings.js";
import { privateLinks } from "../ui/devices.js";
import { optionList } from "../ui/options.js";
import { invitation } from "../ui/share.js";
import { askName } from "./seats.js";
import { televisionLink } from "./television.js";

/** @import { HotSeat } from "../net/hot-seat.js" */

const STAND_IN = "A bot makes your moves from now on, until you take your seat back.";
const KEPT =
  "Your seat is kept, and the home page lists this table. Nobody moves for you, unless a timer runs out.";

/**
 * The logo and the browser's Back ask first, for as long as a game is being played here.
 * @param {HotSeat} hotSeat
 */
export function guardTheWaysOut(hotSeat) {
  const playing = () => hotSeat.players.length > 0 && !hotSeat.shown.latest?.result;
  document.querySelector(".brand")?.addEventListener("click", (click) => {
    if (!playing()) return;
    click.preventDefault();
    confirmFirst("Go to the home page?", KEPT, "Go", () => location.assign("/"));
  });
  // Back then leads to this same page. Browsers skip such a step unless a tap has made it.
  const guard = () => playing() && !history.state && history.pushState("guarded", "");
  addEventListener("click", guard, true);
  addEventListener("popstate", () => {
    if (history.state || location.hash) return;
    const dialog = document.querySelector("dialog");
    if (dialog) dialog.close();
    else if (playing()) confirmFirst("Leave this page?", KEPT, "Leave", () => location.assign("/"));
    else history.back();
  });
}

/** @param {HotSeat} hotSeat */
export function openTableMenu(hotSeat) {
  const { id, host, shown, players } = hotSeat;
  const mayLeave = !shown.latest?.result && !shown.latest?.sandbox;
  const leave = () =>
    confirmFirst("Leave the game?", STAND_IN, "Let a bot play", async () => {
      await insist(`/tables/${id}/presence`, { away: true }, shown.token);
      dialog.close();
    });
  const dialog = openDialog(
    "This table",
    settingsFields(),
    invitation(id, "Anyone with this link can watch"),
    (host || players.length > 0) && privateLinks(id, shown.token ? [shown] : []),
    televisionLink(id),
    shown.token && button("Change my name", () => askName(id, shown)),
    host && timerField(hotSeat, host),
    shown.token && mayLeave && button("Leave, and let a bot play for me", leave),
    shown.latest && optionList(shown.latest),
    keyList(),
  );
}
