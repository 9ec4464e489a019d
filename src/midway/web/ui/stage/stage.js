// A game's board, with a bar below it and the story beside it. Live games and replays both use it.

import { el, fill } from "../../sdk/dom.js";
import { morph } from "../../sdk/morph.js";
import { Scene } from "../../sdk/scene.js";
import { Controls, EVENTS } from "./controls.js";
import { openDialog } from "../dialog.js";
import { iconButton } from "../forms.js";
import { openLibrary } from "../library.js";
import { onLongPress } from "./long-press.js";
import { Story } from "./story.js";

/** @import { Chance, Happening, Snapshot } from "../../protocol.js" */
/** @import { Catalogue } from "../../sdk/catalogue.js" */
/** @import { Game } from "../../sdk/types.js" */
/** @import { Player } from "./controls.js" */

/**
 * @typedef {object} Frame
 * @property {Snapshot} snapshot
 * @property {Happening[]} events its whole story
 * @property {Happening[]} changes the events of its last few revisions, with their notes
 */

// After these, the board cannot be worked out from the events.
const LEAPS = ["undo", "untold"];

export class Stage {
  board = el("div", "board");
  bar = el("section", { class: "decision", tabindex: -1, "aria-label": "What is being asked" });
  notes = el("div", "notes");
  inspector = el("div", { class: "inspector", "aria-hidden": "true" });
  #voice = el("div", { class: "unseen", role: "log", "aria-label": "Announcements" });
  /** @type {Frame | null} */
  frame = null;
  /** @type {Scene<any> | null} */
  scene = null;
  /** @type {Controls | null} */
  controls = null;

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
    this.story = new Story(game);
    const side = el(
      "aside",
      { class: "side", "aria-label": "Story" },
      this.inspector,
      this.story.element,
    );
    const openLog = () => {
      const dialog = openDialog("What has happened", this.story.element);
      dialog.addEventListener("close", () => side.append(this.story.element));
    };
    const log = iconButton("log", "Log", openLog);
    log.classList.add("narrow-only");
    const rules = iconButton("help", "Rules and cards", () => openLibrary(game, `/tables/${id}`));
    this.header = [el("h1", "", title), log, rules, iconButton("menu", "Table", openMenu)];
    for (const kind of EVENTS)
      this.board.addEventListener(kind, (event) => this.controls?.handle(event));
    onLongPress(this.board);
    new ResizeObserver(() => game.arrange?.(this.board)).observe(this.board);
    const foot = el("div", "foot", this.notes, this.bar);
    this.element = el("div", "table", this.board, foot, side, this.#voice);
  }

  /** @param {HTMLElement} page */
  mount(page) {
    fill(page, this.element);
    fill(/** @type {Element} */ (document.getElementById("tools")), this.header);
    document.body.classList.add("at-table");
  }

  /**
   * @param {Frame} frame
   * @param {Player | null} player
   * @param {Chance[]} odds
   */
  draw(frame, player = null, odds = []) {
    this.frame = frame;
    this.story.show(frame.events, frame.snapshot);
    return this.#drawBoard(frame, player, odds);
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
    const redraw = () => ((stale = false), scene.skipped || this.#drawBoard(shown, null, []));
    /** @type {Scene<any>} */
    const scene = (this.scene = new Scene(this.board, view, cards, { speed, seat, redraw }));
    try {
      for (const event of next.changes.filter((each) => each.revision > revision)) {
        if (scene.skipped || LEAPS.includes(event.kind)) break;
        const show = game.SHOWS[event.kind];
        let effect = game.EFFECTS[event.kind];
        const change = () => (effect?.(event, view, cards), (effect = undefined), (stale = true));
        scene.commit = () => void (change(), redraw());
        if (stale && (show || event.text)) redraw();
        if (event.text) {
          shown.events = next.events.slice(0, event.number + 1);
          scene.tell = () => (this.story.show(shown.events, next.snapshot), tell(event));
          if (game.SUSPENSE?.includes(event.kind)) tell({ ...event, text: "..." });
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
   * @param {Player | null} player
   * @param {Chance[]} odds
   */
  #drawBoard(frame, player, odds) {
    const controls = (this.controls = new Controls(frame, this, player, odds));
    morph(this.board, el("div", "", this.game.board(frame.snapshot.view, controls)));
    this.game.arrange?.(this.board);
    controls.refresh();
    return controls;
  }
}
