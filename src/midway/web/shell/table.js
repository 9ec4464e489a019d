// The table page: the lobby, and then the game.

import { el, fill } from "../shared/dom.js";
import { decisionPanel } from "./decision.js";
import { Lobby } from "./lobby.js";
import { Mover } from "./mover.js";
import { warn } from "./notice.js";
import { Party } from "./party.js";
import { loadGame, Stage } from "./stage.js";
import { endPanel } from "./standings.js";

/**
 * @param {HTMLElement} page
 * @param {string} id
 */
export function showTable(page, id) {
  const party = new Party(id, draw);
  const mover = new Mover(id, draw);
  const lobby = new Lobby(party);
  /** @type {Stage | "loading" | "failed" | null} */
  let stage = null;

  function draw() {
    const { latest, refusal, trouble } = party.shown;
    warn(refusal ? "" : trouble);
    if (refusal) return fill(page, deadEnd(refusal.detail));
    if (!latest) return;
    if (latest.uploaded) return location.replace(`/tables/${id}?replay`);
    // A browser never fetches a module again once that has failed.
    if (stage === "failed" && !trouble) return location.reload();
    if (!stage) {
      stage = "loading";
      loadGame(latest.game).then(
        (game) => ((stage = new Stage(game)), draw()),
        () => (stage = "failed"),
      );
    }
    document.title = `${latest.decision?.options.length ? "Your move - " : ""}${latest.title}`;
    if (!latest.view) lobby.draw(latest);
    else if (stage instanceof Stage) play(stage);
    const shown = latest.view ? stage instanceof Stage && stage.element : lobby.element;
    if (shown && !shown.isConnected) fill(page, shown);
  }

  /** @param {Stage} stage */
  function play(stage) {
    const feed = party.shown;
    if (!feed.latest) return;
    const table = stage.draw(feed.latest, feed.events, (element, choice) =>
      mover.control(feed, element, choice),
    );
    const mine = table.targets.length > 0;
    stage.panel.ariaLive = "polite";
    stage.panel.classList.toggle("mine", mine || party.awaited !== null);
    fill(
      stage.panel,
      feed.latest.result
        ? endPanel(party, table, stage.game)
        : decisionPanel(party, mover, table, stage.story.latest()),
    );
    if (mover.byKeyboard) stage.panel.querySelector("button")?.focus({ preventScroll: true });
    if (mine && !mover.waiting(feed)) {
      stage.board.scrollTop = 0; // the cards that the question is about come first
      stage.board.querySelector(".lit")?.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
  }

  draw();
}

/** @param {string} why */
export function deadEnd(why) {
  return el("div", "sheet", el("h1", "", why), el("a", { href: "/" }, "Start a new game"));
}
