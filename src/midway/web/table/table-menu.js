// What is seldom needed during a game: links, leaving, and the host's timer.

import { insist } from "../net/api.js";
import { timerField } from "../ui/clock.js";
import { openDialog } from "../ui/dialog.js";
import { button } from "../ui/forms.js";
import { settingsFields } from "../ui/settings.js";
import { privateLink, shareLink } from "../ui/share.js";

/** @import { HotSeat } from "../net/hot-seat.js" */

/** @param {HotSeat} hotSeat */
export function openTableMenu(hotSeat) {
  const { id, host, shown } = hotSeat;
  const leave = async () => {
    await insist(`/tables/${id}/presence`, { away: true }, shown.token);
    dialog.close();
  };
  const dialog = openDialog(
    "This table",
    settingsFields(),
    shareLink(id, null, "Anyone with this link can watch"),
    shown.token && privateLink(id, shown.token),
    host && timerField(hotSeat, host),
    shown.token && !shown.latest?.result && button("Leave, and let a bot play for me", leave),
  );
}
