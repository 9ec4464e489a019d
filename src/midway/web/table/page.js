// The table page: the lobby, and then the game.

import { el, fill } from "../sdk/dom.js";
import { announceMove } from "./alerts.js";
import { loadGame } from "../ui/games.js";
import { LiveGame } from "./live-game.js";
import { Lobby } from "./lobby.js";
import { warn } from "../net/notice.js";
import { HotSeat } from "../net/hot-seat.js";

/** @import { Game } from "../sdk/types.js" */

const RELOAD_MS = 2000;

/**
 * @param {HTMLElement} page
 * @param {string} id
 */
export function showTable(page, id) {
  const hotSeat = new HotSeat(id, draw);
  const lobby = new Lobby(hotSeat);
  /** @type {Game | "loading" | "failed" | null} */
  let game = null;
  /** @type {LiveGame | null} */
  let live = null;

  function draw() {
    const { latest, refusal, trouble } = hotSeat.shown;
    warn(refusal ? "" : trouble);
    if (refusal) return deadEnd(page, refusal.detail);
    if (!latest) return;
    if (latest.uploaded) return location.replace(`/tables/${id}?replay`);
    // A browser never fetches a module again once that has failed.
    if (!trouble && (game === "failed" || (live && !latest.view))) return location.reload();
    if (!game) {
      game = "loading";
      loadGame(latest.game).then(
        (loaded) => ((game = loaded), draw()),
        () => ((game = "failed"), setTimeout(draw, RELOAD_MS)),
      );
    }
    announceMove(hotSeat.awaited?.latest ?? latest);
    if (!latest.view) {
      lobby.draw(latest);
      if (!lobby.element.isConnected) fill(page, lobby.element);
    } else if (typeof game === "object")
      (live ??= new LiveGame(page, hotSeat, game, latest.title)).update();
  }

  draw();
}

/**
 * @param {HTMLElement} page
 * @param {string} why
 */
export function deadEnd(page, why) {
  const home = el("a", { class: "button", href: "/" }, "Start a new game");
  fill(page, el("div", "sheet", el("h1", "", why), el("p", "", home)));
}
