// A game in play: it paces what the server sends, and then lets the player answer.

import { fill, keepingFocus } from "../shared/dom.js";
import { Aids } from "./aids.js";
import { askingBar, question, tellingBar } from "./decision.js";
import { Mover } from "./mover.js";
import { Notes } from "./notes.js";
import { Pacer } from "./pacer.js";
import { Stage } from "./stage.js";
import { endPanel } from "./standings.js";
import { openTableMenu } from "./table-menu.js";

/** @import { Game } from "../shared/types.js" */
/** @import { Controls, Player } from "./controls.js" */
/** @import { Feed } from "./feed.js" */
/** @import { Party } from "./party.js" */
/** @import { Frame } from "./stage.js" */

export class LiveGame {
  /** @type {{feed: Feed, frame: Frame} | null} the last that was given to the pacer */
  #last = null;
  /** @type {Controls | null} */
  #controls = null;
  #returning = true;
  #announced = -1; // how many events a screen reader has been told
  #byKeyboard = false;
  #pacer;
  #notes;

  /**
   * @param {HTMLElement} page
   * @param {Party} party
   * @param {Game} game
   * @param {string} title
   */
  constructor(page, party, game, title) {
    this.party = party;
    this.stage = new Stage(game, party.id, title, () => openTableMenu(party));
    this.mover = new Mover(party.id, () => this.redraw());
    this.aids = new Aids(party.id);
    this.#notes = new Notes(party.id, this.stage);
    this.#pacer = new Pacer(this.stage, {
      event: (event) => this.#fillBar(tellingBar(game, event, () => this.#pacer.skip())),
      settled: (frame) => this.#settle(frame),
    });
    this.stage.mount(page);
    // A click with no detail comes from a key or a screen reader.
    addEventListener("click", (click) => (this.#byKeyboard = !click.detail), true);
    addEventListener("keydown", ({ key }) => key === "Escape" && this.#pacer.skip());
    document.addEventListener("visibilitychange", () => {
      this.#returning = true;
      this.redraw();
    });
  }

  update() {
    const feed = this.party.shown;
    const [snapshot, last] = [feed.latest, this.#last];
    if (!snapshot?.view) return;
    if (snapshot === last?.frame.snapshot) return this.party.awaited ? this.redraw() : undefined;
    const switched = feed !== last?.feed;
    // Another seat's feed may be a message behind.
    if (switched && snapshot.version < (last?.frame.snapshot.version ?? 0)) return;
    const jump = !last || (!switched && feed.reconnected);
    if (jump && snapshot.revision < (last?.frame.snapshot.revision ?? 0)) this.mover.reset();
    this.#returning ||= jump || switched;
    this.#last = { feed, frame: { snapshot, events: feed.events } };
    this.#pacer.push(this.#last.frame, jump);
  }

  redraw() {
    if (!this.#pacer.playing && this.stage.frame) this.#settle(this.stage.frame);
  }

  /** @param {Frame} frame */
  #settle(frame) {
    const { stage, aids } = this;
    const [{ snapshot }, feed] = [frame, this.party.shown];
    const current = snapshot === feed.latest && !this.mover.waiting(snapshot);
    const mine = current && Boolean(snapshot.decision?.options.length);
    const picked = frame === stage.frame ? this.#controls?.picked?.piece.key : undefined;
    const odds = aids.wantsOdds ? aids.known("odds", feed)?.odds : undefined;
    const controls = (this.#controls = stage.draw(frame, mine ? this.#player(feed) : null, odds));
    if (picked) controls.pick(picked);
    this.#drawBar();
    this.#announce(frame);
    if (current) {
      this.#notes.show(frame, this.#returning);
      this.#returning = document.hidden;
    } else this.#notes.clear();
    if (mine)
      stage.board.querySelector(".lit")?.scrollIntoView({ block: "nearest", inline: "nearest" });
    this.#keepFocus();

    if (mine && stage.game.AIDS.previews)
      aids.ask("previews", feed).then((news) => news && this.#controls?.refresh());
    if (current && aids.wantsOdds && snapshot.decision)
      aids.ask("odds", feed).then((news) => news && this.redraw());
  }

  /**
   * @param {Feed} feed
   * @returns {Player}
   */
  #player(feed) {
    return {
      play: (actions, click) => {
        if (this.#byKeyboard) this.stage.bar.focus();
        this.mover.play(feed, actions, click);
      },
      previews: () => this.aids.known("previews", feed)?.previews ?? [],
      picked: () => this.#drawBar(),
      hint: this.aids.known("hint", feed),
    };
  }

  #drawBar() {
    const controls = this.#controls;
    if (!controls) return;
    const over = Boolean(controls.snapshot.result);
    this.#fillBar(
      over ? endPanel(this.party, controls, this.stage.game) : askingBar(this, controls),
    );
    this.stage.bar.classList.toggle("mine", controls.targets.length > 0 || !!this.party.awaited);
    this.stage.bar.classList.toggle("over", over);
  }

  /** @param {import("../shared/dom.js").Child[]} parts */
  #fillBar(parts) {
    const { bar } = this.stage;
    bar.classList.remove("mine");
    keepingFocus(bar, () => fill(bar, parts));
    if (this.#byKeyboard && document.activeElement === document.body) bar.focus();
  }

  /** Once a control has gone, the focus waits on the bar for the next thing to choose. */
  #keepFocus() {
    const { bar, element } = this.stage;
    const focused = document.activeElement;
    const parked = focused === bar || focused === document.body;
    if (!this.#byKeyboard || !parked) return;
    const next = element.querySelector("[data-action]") ?? bar.querySelector(".primary");
    (next instanceof HTMLElement ? next : bar).focus();
  }

  /** @param {Frame} frame */
  #announce({ snapshot, events }) {
    if (this.#announced === snapshot.revision) return;
    const since = this.#announced < 0 ? snapshot.revision : this.#announced;
    const news = events.filter((event) => event.revision > since).map((event) => event.text);
    this.#announced = snapshot.revision;
    this.stage.say([...news, question(snapshot)].join(" "));
  }
}
