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
/** @import { Game } from "../../sdk/types.js" */
/** @import { Player } from "./controls.js" */

/** @typedef {{snapshot: Snapshot, events: Happening[]}} Frame a table, with its whole story */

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
   * @param {string} id
   * @param {string} title
   * @param {() => void} openMenu
   */
  constructor(game, id, title, openMenu) {
    this.game = game;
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
    const { snapshot, events } = this.frame;
    const view = structuredClone(snapshot.view);
    let told = events;
    const redraw = () =>
      scene.skipped ||
      this.#drawBoard({ snapshot: { ...snapshot, view, decision: null }, events: told }, null, []);
    /** @type {Scene<any>} */
    const scene = new Scene(this.board, view, next.snapshot.view, {
      speed,
      seat: snapshot.seat,
      redraw,
    });
    this.scene = scene;
    if (next.events.length > events.length) redraw(); // the old options are no longer on offer
    try {
      for (const event of next.events.slice(events.length)) {
        if (scene.skipped) break;
        told = next.events.slice(0, event.number + 1);
        scene.tell = () => (this.story.show(told, next.snapshot), tell(event));
        if (this.game.SUSPENSE?.includes(event.kind)) tell({ ...event, text: "..." });
        else scene.tell();
        await this.game.perform(event, scene);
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
