// The table page: the lobby, and then the game.

import { el, fill } from "../sdk/dom.js";
import { HotSeat } from "../net/hot-seat.js";
import { notify, warn } from "../net/notice.js";
import { subscribe } from "../net/push.js";
import { takeFromAddress } from "../net/storage.js";
import { loadGame, loadStyles } from "../ui/games.js";
import { settings } from "../ui/settings.js";
import { announceMove } from "./alerts.js";
import { Chat } from "./chat.js";
import { Claims } from "./claims.js";
import { LiveGame } from "./live-game.js";
import { Lobby } from "./lobby.js";
import { Television } from "./television.js";

/** @import { Game } from "../sdk/types.js" */

const RELOAD_MS = 2000;

/**
 * @param {HTMLElement} page
 * @param {string} id
 */
export async function showTable(page, id) {
  const backTo = takeFromAddress("back-to");
  const hotSeat = new HotSeat(id, draw);
  const claims = new Claims(hotSeat, () => (live?.redraw(), draw()));
  const company = { hotSeat, chat: new Chat(hotSeat), claims };
  const lobby = new Lobby(company);
  const television = new URLSearchParams(location.search).has("tv") && new Television(id);
  /** @type {Game | "loading" | "failed" | null} */
  let game = null;
  /** @type {LiveGame | null} */
  let live = null;
  let seated = "";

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
      Promise.all([loadGame(latest.game), latest.sandbox && loadStyles("table/sandbox.css")]).then(
        ([loaded]) => ((game = loaded), draw()),
        () => ((game = "failed"), setTimeout(draw, RELOAD_MS)),
      );
    }
    announceMove(id, hotSeat.awaited?.latest ?? latest);
    if (television) television.follow(latest);
    else claims.watch(latest);
    // This player may have sat down on another device, or have become the host.
    const [before, now] = [seated, `${latest.seats.map((seat) => seat.name)}`];
    if (before && before !== now && !television) hotSeat.arrive();
    seated = now;
    if (!latest.view) {
      const waiting = television || lobby;
      waiting.draw(hotSeat.shown);
      if (!waiting.element.isConnected) fill(page, waiting.element);
    } else if (typeof game === "object")
      (live ??= new LiveGame(page, company, game, latest.title)).update();
    company.chat.update();
  }

  // A television takes up no seat, even in a browser that has one.
  await (television ? loadStyles("table/television.css") : hotSeat.enter());
  draw();
  if (backTo) notify(`Back at step ${backTo}, against bots and with new luck.`);
  if (settings.notification() && hotSeat.players.length) subscribe();
}

/**
 * @param {HTMLElement} page
 * @param {string} why
 */
export function deadEnd(page, why) {
  const home = el("a", { class: "button", href: "/" }, "Start a new game");
  fill(page, el("div", "sheet", el("h1", "", why), el("p", "", home)));
}
