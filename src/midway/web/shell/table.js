// The table page: a game's board, with the decision and the story beside it.

import { el, fill } from "../shared/dom.js";
import { call, follow } from "./api.js";
import { decisionPanel, standings } from "./decision.js";
import { tokenFor } from "./keys.js";
import { lobby } from "./lobby.js";
import { notify } from "./notice.js";
import { Story } from "./story.js";

/** @import { Choice, Update } from "../protocol.js" */
/** @import { Table } from "../shared/pieces.js" */

/**
 * What a folder under games/ provides in its board.js.
 * @typedef {object} Game
 * @property {(view: any, table: Table) => import("../shared/dom.js").Child[]} board
 * @property {(view: any, seat: number) => string} score
 * @property {string[]} RULES in a few lines
 */

/**
 * @param {HTMLElement} page
 * @param {string} id
 */
export function showTable(page, id) {
  const token = tokenFor(id, "seat");
  const board = el("div", "board");
  const decision = el("section", { class: "decision", "aria-live": "polite" });
  const story = new Story();
  const frame = el("div", "table", decision, board, story.element);
  /** @type {Promise<Game> | undefined} */
  let loading;
  /** @type {Update} */
  let latest;
  let byKeyboard = false;

  /** @param {Choice} choice */
  async function play(choice) {
    const { revision } = latest;
    for (const control of page.querySelectorAll("[data-action]")) {
      control.removeAttribute("data-action");
      control.toggleAttribute("disabled", true);
    }
    try {
      // One id for one answer to one question: sent twice, it still counts once.
      await call(
        `/tables/${id}/moves`,
        { id: `at-${revision}`, revision, action: choice.action },
        token,
      );
    } catch (error) {
      await draw();
      throw error;
    }
  }

  /**
   * @template {HTMLElement} E
   * @param {E} element
   * @param {Choice} choice
   */
  function control(element, choice) {
    element.dataset["action"] = choice.action;
    element.addEventListener("click", (event) => {
      event.stopPropagation();
      byKeyboard = event.detail === 0;
      if (element.dataset["action"]) play(choice);
    });
    return element;
  }

  async function draw() {
    if (!latest.view) {
      const typing = document.activeElement;
      fill(page, lobby(id, latest));
      if (typing instanceof HTMLInputElement) typing.focus();
      return;
    }
    const game = await (loading ??= loadGame(latest.game));
    const table = tableFor(latest, control);
    const mine = table.targets.length > 0;
    if (!frame.isConnected) fill(page, frame);
    keepingPlace(board, () => fill(board, game.board(latest.view, table), howToPlay(game)));
    decision.classList.toggle("mine", mine);
    fill(
      decision,
      latest.result ? standings(id, table, game) : decisionPanel(table, story.latest(), control),
    );
    if (byKeyboard) decision.querySelector("button")?.focus({ preventScroll: true });
    if (mine) {
      board.scrollTop = 0; // the cards that the question is about come first
      board.querySelector(".lit")?.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
    document.title = `${mine ? "Your move - " : ""}${latest.title}`;
  }

  follow(id, token, {
    update(update) {
      latest = update;
      notify();
      story.add(update.events);
      draw();
    },
    offline: () => notify("Offline. Trying to reconnect."),
    refused: (why) =>
      fill(page, el("div", "sheet", el("h1", "", why), el("a", { href: "/" }, "Start a new game"))),
  });
}

/**
 * @param {string} name
 * @returns {Promise<Game>}
 */
async function loadGame(name) {
  const folder = `/static/games/${name}`;
  const style = el("link", { rel: "stylesheet", href: `${folder}/board.css` });
  const styled = new Promise((done) => (style.onload = style.onerror = done));
  document.head.append(style);
  return (await Promise.all([import(`${folder}/board.js`), styled]))[0];
}

/** @param {Game} game */
function howToPlay(game) {
  const lines = game.RULES.map((rule) => el("li", "", rule));
  return el(
    "details",
    { "data-keep": "rules" },
    el("summary", "", "How to play"),
    el("ul", "rules", lines),
  );
}

/**
 * @param {Update} snapshot
 * @param {<E extends HTMLElement>(element: E, choice: Choice) => E} control
 * @returns {Table}
 */
function tableFor(snapshot, control) {
  const options = snapshot.decision?.options ?? [];
  return {
    snapshot,
    name: (seat) => snapshot.seats[seat]?.name ?? "",
    targets: options.map((option) => option.target),
    light(element, fits) {
      const [choice, ...others] = options.filter((option) => fits(option.target));
      if (!choice || others.length) return element;
      element.classList.add("lit");
      element.title = choice.label;
      return control(element, choice);
    },
  };
}

/**
 * Redraws, with each [data-keep] part still open and scrolled as the player left it.
 * @param {HTMLElement} board
 * @param {() => void} redraw
 */
function keepingPlace(board, redraw) {
  const parts = () => /** @type {HTMLElement[]} */ ([...board.querySelectorAll("[data-keep]")]);
  const before = new Map(
    parts().map((part) => [part.dataset["keep"], [part.hasAttribute("open"), part.scrollLeft]]),
  );
  redraw();
  for (const part of parts()) {
    const [open, left] = before.get(part.dataset["keep"]) ?? [false, 0];
    part.toggleAttribute("open", Boolean(open));
    part.scrollLeft = Number(left);
  }
}
