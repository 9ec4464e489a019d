// A game's board, with a bar below it and the story beside it. Live games and replays both use it.

import { useIcons } from "../../sdk/art.js";
import { el, fill } from "../../sdk/dom.js";
import { morph } from "../../sdk/morph.js";
import { Scene } from "../../sdk/scene.js";
import { Controls, EVENTS } from "./controls.js";
import { openDialog } from "../dialog.js";
import { iconButton } from "../forms.js";
import { openLibrary } from "../library.js";
import { inForce } from "./in-force.js";
import { listenToKeys, placeStops } from "./keyboard.js";
import { bringIntoView, markScrolling, watchScrolling } from "./scrolling.js";
import { onLongPress } from "./long-press.js";
import { showOf } from "./shows.js";
import { Story } from "./story.js";

/** @import { Happening, Snapshot } from "../../protocol.js" */
/** @import { Catalogue } from "../../sdk/catalogue.js" */
/** @import { Game } from "../../sdk/types.js" */
/** @import { Extras } from "./controls.js" */

/**
 * @typedef {object} Frame
 * @property {Snapshot} snapshot
 * @property {Happening[]} events its whole story
 * @property {Happening[]} changes the events of its last few revisions, with their notes
 */

// After these, the board cannot be worked out from the events.
const LEAPS = ["undo", "untold", "recount"];

export class Stage {
  scores = el("section", { class: "scores", "aria-label": "Players" });
  board = el("div", "board");
  #forces = el("div", "forces");
  surface = el("div", "surface", this.scores, this.#forces, this.board);
  bar = el("section", { class: "decision", tabindex: -1, "aria-label": "What is being asked" });
  notes = el("div", "notes");
  inspector = el("div", {
    class: "inspector scroller",
    role: "group",
    "aria-label": "Closer look",
    tabindex: 0,
  });
  #voice = el("div", { class: "unseen", role: "log", "aria-label": "Announcements" });
  /** @type {Frame | null} */
  frame = null;
  /** @type {Scene<any> | null} */
  scene = null;
  /** @type {Controls | null} */
  controls = null;
  /** @type {number[] | null} the seats whose people are looking, if that is of interest */
  here = null;
  /** @type {Extras} */
  #extras = {};

  /**
   * @param {Game} game
   * @param {Catalogue<any>} cards
   * @param {string} id
   * @param {string} title
   * @param {() => void} openMenu
   */
  constructor(game, cards, id, title, openMenu) {
    this.game = game;
    this.cards = cards;
    this.story = new Story(game, (event, tapped) => {
      const pieces = this.controls?.outline(event ? [event] : []) ?? [];
      if (!tapped || !pieces.length) return;
      this.story.element.closest("dialog")?.close();
      bringIntoView(pieces);
    });
    this.side = el(
      "aside",
      { class: "side", "aria-label": "Story" },
      this.inspector,
      this.story.element,
    );
    const log = iconButton("log", "Log", () => this.openLog());
    log.classList.add("narrow-only");
    const rules = iconButton("help", "Rules and cards", () =>
      openLibrary(game, `/tables/${id}`, this.frame?.snapshot),
    );
    rules.setAttribute("aria-keyshortcuts", "R");
    this.header = [el("h1", "", title), log, rules, iconButton("menu", "Table", openMenu)];
    for (const kind of EVENTS)
      this.surface.addEventListener(kind, (event) => this.controls?.handle(event));
    this.element = el("div", "table", this.surface, this.notes, this.bar, this.side, this.#voice);
    onLongPress(this.surface);
    listenToKeys(this.element);
    watchScrolling(this.element);
    new ResizeObserver(() => this.#arrange(true)).observe(this.board);
    addEventListener(
      "resize",
      () => this.frame && !this.scene && this.draw(this.frame, this.#extras),
    );
  }

  openLog() {
    const dialog = openDialog("What has happened", this.story.element);
    dialog.addEventListener("close", () => this.inspector.after(this.story.element));
    this.story.showMark();
  }

  /** @param {HTMLElement} page */
  mount(page) {
    fill(page, this.element);
    fill(/** @type {Element} */ (document.getElementById("tools")), this.header);
    document.body.classList.add("at-table");
  }

  /**
   * @param {Frame} frame
   * @param {Extras} extras
   */
  draw(frame, extras = {}) {
    const names = frame.snapshot.seats.map((seat) => seat.name);
    if (!this.frame)
      useIcons(this.game.words.icons, [...this.cards.all.map((card) => card.name), ...names]);
    const moved =
      frame.snapshot !== this.frame?.snapshot ||
      `${extras.picks}` !== `${this.#extras.picks}` ||
      !extras.player !== !this.#extras.player;
    if (frame.snapshot !== this.frame?.snapshot) fill(this.inspector);
    [this.frame, this.#extras] = [frame, extras];
    this.story.show(frame.events, frame.snapshot);
    return this.#drawBoard(frame, extras, moved);
  }

  /**
   * Plays the events that lead from the frame on show to the next, telling each as it begins.
   * @param {Frame} next
   * @param {number} speed
   * @param {(event: Happening) => void} tell
   */
  async perform(next, speed, tell) {
    if (!this.frame) return;
    const { frame, game, cards } = this;
    const { seat, revision } = frame.snapshot;
    // A card may lie in several places as one object, and each must be free to change.
    const view = JSON.parse(JSON.stringify(frame.snapshot.view));
    const shown = { ...frame, snapshot: { ...frame.snapshot, view, decision: null } };
    let stale = true; // at first, since the old options are no longer on offer
    const redraw = () => ((stale = false), scene.skipped || this.#drawBoard(shown, {}, false));
    /** @type {Scene<any>} */
    const scene = (this.scene = new Scene(this.board, view, cards, { speed, seat, redraw }));
    try {
      for (const event of next.changes.filter((each) => each.revision > revision)) {
        if (scene.skipped || LEAPS.includes(event.kind)) break;
        const { show, suspense } = showOf(game, event);
        let effect = game.EFFECTS[event.kind];
        const change = () => (effect?.(event, view, cards), (effect = undefined), (stale = true));
        scene.commit = () => void (change(), redraw());
        if (stale && show) redraw();
        if (event.text) {
          shown.events = next.events.slice(0, event.number + 1);
          scene.tell = () => (this.story.show(shown.events, next.snapshot), tell(event));
          if (suspense) tell({ ...event, text: "..." });
          else scene.tell();
        }
        await show?.(event, scene);
        if (effect) change();
      }
    } catch (error) {
      reportError(error); // a fault in the show must not stop the game
    }
    this.scene = null;
  }

  /** What one player was told must not be read by the next. */
  hush() {
    fill(this.#voice);
    fill(this.inspector);
    fill(this.notes);
    this.story.mark(-1);
    for (const dialog of document.querySelectorAll("dialog"))
      if (dialog.querySelector(".enlarged, .story, .share")) dialog.close();
  }

  /**
   * For screen readers.
   * @param {string} words
   */
  say(words) {
    if (words) this.#voice.append(el("p", "", words));
    while (this.#voice.children.length > 20) this.#voice.firstChild?.remove();
  }

  /**
   * @param {Frame} frame
   * @param {Extras} extras
   * @param {boolean} moved whether there is something new to bring into view
   */
  #drawBoard(frame, extras, moved) {
    const { view, seats } = frame.snapshot;
    const leader = this.controls?.drawn(extras.picks?.[0]);
    const controls = (this.controls = new Controls(frame, this, extras, leader));
    const plates = seats.map((_, seat) => this.game.plate(view, seat, controls));
    this.scores.style.setProperty(
      "--across",
      `${seats.length > 4 ? Math.ceil(seats.length / 2) : seats.length}`,
    );
    morph(this.scores, el("div", "", plates));
    morph(this.#forces, el("div", "", inForce(view ?? {}, this.game, controls)));
    morph(this.board, el("div", "", el("div", "layout", this.game.board(view, controls))));
    this.#arrange(moved);
    placeStops(this.surface);
    return controls;
  }

  /** @param {boolean} moved */
  #arrange(moved) {
    this.game.arrange?.(this.board);
    const wanted = [".picked", ".hinted", ".lit", ".subject", ".acting"];
    if (moved) bringIntoView(wanted.flatMap((each) => [...this.board.querySelectorAll(each)]));
    this.controls?.refresh();
    markScrolling(this.element);
  }
}
