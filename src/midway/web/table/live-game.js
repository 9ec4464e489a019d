// A game in play: it paces what the server sends, and then lets the player answer.

import { Catalogue } from "../sdk/catalogue.js";
import { el, fill, keepingFocus, percent } from "../sdk/dom.js";
import { morph } from "../sdk/morph.js";
import { Aids } from "./aids.js";
import { askingBar, question, tellingBar } from "./decision.js";
import { Outbox } from "../net/outbox.js";
import { Missed } from "./missed.js";
import { Notes } from "./notes.js";
import { Pacer } from "./pacer.js";
import { Presence } from "./presence.js";
import { Sandbox } from "./sandbox.js";
import { Stage } from "../ui/stage/stage.js";
import { endPanel } from "../ui/stage/standings.js";
import { Shortcuts } from "./shortcuts.js";
import { markScrolling } from "../ui/stage/scrolling.js";
import { guardTheWaysOut, openTableMenu } from "./table-menu.js";

/** @import { Game } from "../sdk/types.js" */
/** @import { Player } from "../ui/stage/controls.js" */
/** @import { Chat } from "./chat.js" */
/** @import { Claims } from "./claims.js" */
/** @import { Feed } from "../net/feed.js" */
/** @import { HotSeat } from "../net/hot-seat.js" */
/** @import { Frame } from "../ui/stage/stage.js" */

const RANKS = ["Best", "2nd", "3rd"];
const NO_ODDS = "The odds will show once the page is back online.";

/** @param {string | undefined} first a move that is only picked */
function after(first) {
  return first ? `?after=${encodeURIComponent(first)}` : "";
}

export class LiveGame {
  /** @type {string[]} */
  #picks = [];
  #shortcuts = new Shortcuts();
  #triedAt = 0;
  /** @type {{feed: Feed, frame: Frame} | null} the last that was given to the pacer */
  #last = null;
  #returning = true;
  /** @type {{revision: number, said: string} | null} to a screen reader */
  #announced = null;
  #byKeyboard = false;
  #pacer;
  #notes;
  #missed;

  /**
   * @param {HTMLElement} page
   * @param {{hotSeat: HotSeat, chat: Chat, claims: Claims}} company
   * @param {Game} game
   * @param {string} title
   */
  constructor(page, { hotSeat, chat, claims }, game, title) {
    this.hotSeat = hotSeat;
    this.claims = claims;
    this.stage = new Stage(game, new Catalogue(hotSeat.shown.cards), hotSeat.id, title, () =>
      openTableMenu(hotSeat),
    );
    this.outbox = new Outbox(hotSeat.id, () => this.redraw());
    this.aids = new Aids(hotSeat.id);
    this.presence = new Presence(hotSeat, () => this.redraw());
    this.#missed = new Missed(hotSeat, this.stage, this.outbox);
    this.#notes = new Notes(this.stage, this.#missed, () => this.#replayMissed());
    this.#pacer = new Pacer(this.stage, {
      event: (event) => this.#tell(event),
      settled: (frame) => this.#settle(frame),
    });
    this.stage.header.splice(1, 0, chat.button);
    this.stage.side.append(chat.element);
    this.stage.mount(page);
    const sandbox = hotSeat.shown.latest?.sandbox;
    /** @type {Sandbox | undefined} */
    this.sandbox = sandbox && new Sandbox(this, sandbox);
    if (!sandbox) guardTheWaysOut(hotSeat);
    // A click with no detail comes from a key or a screen reader.
    addEventListener("click", (click) => (this.#byKeyboard = !click.detail), true);
    addEventListener("keydown", ({ key }) => key === "Escape" && this.#pacer.skip());
    document.addEventListener("visibilitychange", () => {
      this.#returning = true;
      this.redraw();
    });
  }

  update() {
    const feed = this.hotSeat.shown;
    const [snapshot, last] = [feed.latest, this.#last];
    if (!snapshot?.view) return;
    this.sandbox?.follow(snapshot);
    const [were, here] = [this.stage.here, this.presence.here(snapshot)];
    this.stage.here = here;
    const stale = this.hotSeat.players.length > 1 || this.aids.wantsOdds || `${were}` !== `${here}`;
    if (snapshot === last?.frame.snapshot) return stale ? this.redraw() : undefined;
    const switched = feed !== last?.feed;
    // Another seat's feed may be a message behind.
    if (switched && snapshot.version < (last?.frame.snapshot.version ?? 0)) return;
    // What is still to be shown is played from the new eyes' own view, with no secret of the old.
    const version = last?.frame.snapshot.version;
    const before = switched && feed.recent.find((each) => each.snapshot.version === version);
    const jump = switched ? !before : feed.jumped;
    if (before && before.snapshot !== snapshot) this.#pacer.cut(before);
    if (switched && last) this.stage.hush();
    if (jump && snapshot.revision < (last?.frame.snapshot.revision ?? 0)) this.outbox.reset();
    this.#returning ||= jump || switched;
    this.#last = { feed, frame: { snapshot, events: feed.events, changes: feed.changes } };
    this.#pacer.push(this.#last.frame, jump);
  }

  skip() {
    this.#pacer.skip();
  }

  redraw() {
    if (!this.#pacer.playing && this.stage.frame) this.#settle(this.stage.frame);
  }

  /** @param {Frame} frame */
  #settle(frame) {
    const { stage, aids } = this;
    const [{ snapshot }, feed] = [frame, this.hotSeat.shown];
    const current = snapshot === feed.latest && !this.outbox.waiting(snapshot);
    const mine = current && Boolean(snapshot.decision?.options.length);
    const opening = snapshot.sandbox?.begun === false ? snapshot.sandbox : null;
    const fresh = mine && !opening && this.#triedAt !== snapshot.revision;
    const routine = fresh && this.#shortcuts.due(frame);
    if (routine) {
      stage.draw(frame);
      this.#triedAt = snapshot.revision; // if it is refused, the player is asked after all
      this.outbox.play(feed, [routine]);
      return;
    }
    if (!mine || frame.snapshot !== stage.frame?.snapshot) this.#picks = [];
    const odds = aids.wantsOdds ? aids.known("odds", feed)?.odds : undefined;
    const hinted = (mine && aids.known("hint", feed)?.moves) || [];
    const figures = hinted.map((move) => percent(move.chance)); // equal ones share a rank
    const marks = hinted.map((move) => ({
      ...move,
      mark: RANKS[figures.indexOf(percent(move.chance))] ?? "",
    }));
    const player = mine ? this.#player(feed) : null;
    const tried = (snapshot.decision?.options ?? [])
      .filter(({ action }) => mine && action === opening?.action)
      .map((option) => ({ ...option, mark: "Try" }));
    const extras = { player, picks: this.#picks, odds, marks: marks.length ? marks : tried };
    const controls = stage.draw(frame, extras);
    this.presence.watch(snapshot);
    this.#drawBar();
    this.#announce(frame);
    const legend = aids.wantsOdds && (odds || !feed.trouble ? stage.game.ODDS : NO_ODDS);
    if (current) {
      this.#notes.show(frame, this.#returning && !this.sandbox, { marks, legend });
      this.#returning = document.hidden;
    } else this.#notes.clear();
    this.#keepFocus();

    const refresh = (/** @type {boolean} */ news) =>
      news && (this.#picks.length ? this.redraw() : this.stage.controls?.refresh());
    const [first, second] = controls.picked?.moves ?? [];
    if (mine && controls.leftOver.length < controls.choices)
      aids.ask("previews", feed).then(refresh);
    if (second) aids.ask("previews", feed, after(first)).then(refresh);
    const asking = snapshot.decision && !snapshot.sandbox?.outcomes.length;
    if (current && aids.wantsOdds && asking && !feed.trouble)
      aids.ask("odds", feed).then((news) => news && this.redraw());
  }

  async #replayMissed() {
    const steps = this.stage.frame ? await this.#missed.steps(this.stage.frame) : [];
    const present = this.#last?.frame;
    if (!present || steps[0]?.snapshot.seat !== present.snapshot.seat) return;
    this.#missed.settle();
    this.#notes.clear();
    this.#pacer.replay([...steps, { ...present, changes: [] }]);
  }

  /** @param {string[]} picks */
  pick(picks) {
    this.#picks = picks;
    this.redraw();
  }

  takeShortcut() {
    const { frame } = this.stage;
    const action = frame?.snapshot.decision?.shortcut?.action;
    if (!frame || !action) return;
    this.#missed.settle();
    this.#shortcuts.press(frame);
    if (this.#byKeyboard) this.stage.bar.focus();
    this.outbox.play(this.hotSeat.shown, [action]);
  }

  async showHint() {
    await this.aids.ask("hint", this.hotSeat.shown);
    this.#notes.reopen();
    this.redraw();
  }

  async toggleOdds() {
    const { aids, hotSeat } = this;
    aids.wantsOdds = !aids.wantsOdds;
    if (aids.wantsOdds && !hotSeat.shown.trouble) await aids.ask("odds", hotSeat.shown);
    this.#notes.reopen();
    this.redraw();
    const odds = (aids.wantsOdds && aids.known("odds", hotSeat.shown)?.odds) || [];
    this.stage.say(odds.map((each) => each.text).join(" "));
  }

  /**
   * @param {Feed} feed
   * @returns {Player}
   */
  #player(feed) {
    return {
      play: (actions, click) => {
        if (this.stage.frame?.snapshot !== feed.latest) return; // another tab has moved
        if (this.#byKeyboard) this.stage.bar.focus();
        this.#missed.settle();
        this.outbox.play(feed, actions, click);
      },
      previews: (first) => this.aids.known("previews", feed, after(first))?.previews ?? [],
      pick: (picks) => this.pick(picks),
    };
  }

  /** @param {import("../protocol.js").Happening} event */
  #tell(event) {
    const { bar } = this.stage;
    const parts = tellingBar(event, () => this.#pacer.skip());
    // Skip must stay the same button, or a click that spans two events would be lost.
    if (bar.querySelector(".telling")) morph(bar, el("div", "", parts));
    else this.#fillBar(parts);
  }

  #drawBar() {
    const controls = this.stage.controls;
    if (!controls) return;
    const over = Boolean(controls.snapshot.result);
    const claim =
      over &&
      (controls.snapshot.claim || !this.hotSeat.host) &&
      this.claims.offer(controls.snapshot);
    const parts = over
      ? endPanel(this.hotSeat, controls, this.stage.game, claim)
      : askingBar(this, controls);
    // A sandbox ends with its standings alone, since what comes next is in its strip.
    this.#fillBar(over && this.sandbox ? parts.slice(0, 1) : parts);
    const choices = controls.choices || controls.snapshot.sandbox?.outcomes.length;
    this.stage.bar.classList.toggle("mine", Boolean(choices || this.hotSeat.awaited));
    this.stage.element.classList.toggle("over", over);
    markScrolling(this.stage.bar);
  }

  /** @param {import("../sdk/dom.js").Child[]} parts */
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
    const sentence = question(snapshot, this.hotSeat.awaited !== null);
    const { revision, said } = this.#announced ?? { revision: snapshot.revision, said: "" };
    if (revision === snapshot.revision && said === sentence) return;
    const news = events.filter((event) => event.revision > revision).map((event) => event.text);
    this.#announced = { revision: snapshot.revision, said: sentence };
    this.stage.say(
      [...news, snapshot.decision?.options.length ? "Your move." : "", sentence].join(" "),
    );
  }
}
