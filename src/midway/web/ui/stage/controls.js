// Turns a board's pieces into controls: choosing, previewing and enlarging.
//
// A mouse or a keyboard previews by pointing and chooses with one click. A finger cannot point, so
// its first tap previews, and a second tap or the confirming button chooses.

import { glyph } from "../../sdk/art.js";
import { el, fill, percent } from "../../sdk/dom.js";
import { openDialog } from "../dialog.js";

/** @import { Chance, Choice, Hint, Preview } from "../../protocol.js" */
/** @import { Child } from "../../sdk/dom.js" */
/** @import { Facts, Piece, Table } from "../../sdk/types.js" */

/**
 * @typedef {object} Player what a seat that is being asked can do
 * @property {(actions: string[], click: MouseEvent) => void} play
 * @property {() => Preview[]} previews
 * @property {() => void} picked called when a tap picks or drops a piece
 * @property {Hint | null} hint
 */
/** @typedef {{piece: Piece, choice: Choice | undefined}} Drawn */

export const EVENTS = [
  "click",
  "contextmenu",
  "pointerover",
  "pointerleave",
  "focusin",
  "focusout",
];
const PREVIEWED_LINES = 4;

let touching = false;
addEventListener("pointerdown", (event) => (touching = event.pointerType !== "mouse"), true);
addEventListener("keydown", () => (touching = false), true);

/**
 * @param {Piece} piece
 * @param {Choice} option
 */
function fits(piece, { target, action }) {
  return Boolean(piece.fits?.(target, verbOf(action)));
}

/** @param {string} action */
export function verbOf(action) {
  return action.split(" ")[0] ?? "";
}

/** @implements {Table} */
export class Controls {
  /** @type {Map<string, Drawn>} by key */
  #drawn = new Map();
  /** @type {Drawn | null} */
  picked = null;
  /** @type {Drawn | null} */
  #pointed = null;
  #board;
  #inspector;
  #player;
  #options;

  /**
   * @param {import("./stage.js").Frame} frame
   * @param {import("./stage.js").Stage} stage
   * @param {Player | null} player
   * @param {Chance[]} odds
   */
  constructor({ snapshot, events }, { board, inspector, cards }, player, odds) {
    this.snapshot = snapshot;
    this.events = events;
    this.cards = cards;
    this.odds = odds;
    this.#board = board;
    this.#inspector = inspector;
    this.#player = player;
    this.#options = (player && snapshot.decision?.options) || [];
    this.targets = this.#options.map((option) => option.target);
    this.verbs = this.#options.map((option) => verbOf(option.action));
  }

  /** @param {number} seat */
  name = (seat) => this.snapshot.seats[seat]?.name ?? "";

  /** The options that no piece stands for. */
  get leftOver() {
    return this.#options.filter(
      (option) =>
        ![...this.#drawn.values()].some((each) => each.choice === option && !each.piece.shortcut),
    );
  }

  /**
   * @param {Piece} piece
   * @param {...(Child | Child[])} children
   */
  piece(piece, ...children) {
    const choice = this.#options.find((option) => fits(piece, option));
    const obstacle = this.#player && piece.obstacle;
    const label = [choice?.label, piece.label, obstacle && `Not now: ${obstacle}`].filter(Boolean);
    const named = {
      class: `piece ${piece.look}`,
      "data-key": piece.key,
      "aria-label": label.join(". "),
    };
    if (!choice && !piece.enlarge) return el("span", { ...named, role: "img" }, ...children);

    const element = el("button", named, ...children, obstacle && glyph("ban"));
    this.#drawn.set(piece.key, { piece, choice });
    element.classList.toggle("barred", Boolean(obstacle));
    if (choice) this.#offer(element, choice).classList.add("lit");
    return element;
  }

  /** @param {Event} event one of EVENTS, anywhere on the board */
  handle(event) {
    const drawn = this.#at(event.target);
    if (event.type === "contextmenu") {
      if (drawn?.piece.enlarge) (event.preventDefault(), this.#enlarge(drawn.piece));
    } else if (event.type === "click") {
      if (drawn) this.#click(drawn, /** @type {MouseEvent} */ (event));
    } else {
      const finger = event instanceof PointerEvent ? event.pointerType !== "mouse" : touching;
      const pointed = event.type === "pointerleave" || event.type === "focusout" ? null : drawn;
      if (!finger && !this.picked && pointed !== this.#pointed) this.#point(pointed);
    }
  }

  /**
   * A plain button for an option.
   * @param {Choice} choice
   * @param {Child[]} label
   */
  button(choice, label) {
    const element = el(
      "button",
      { class: "option", "data-key": choice.action },
      el("span", "", label),
    );
    element.addEventListener("click", (click) => this.#player?.play([choice.action], click));
    return this.#offer(element, choice);
  }

  /** @param {string | undefined} key of a piece, or nothing to drop the one that is picked */
  pick(key) {
    const drawn = this.#drawn.get(key ?? "");
    this.picked = drawn?.choice ? drawn : null;
    this.#point(this.picked);
    this.#player?.picked();
  }

  /** Once the board is in the page, and again when its previews have come. */
  refresh() {
    const pointed = this.#board.querySelector(".piece:is(:hover, :focus-visible)");
    this.#point(this.picked ?? (touching ? null : this.#at(pointed)));
  }

  /** @param {EventTarget | null} target */
  #at(target) {
    const key = target instanceof Element && target.closest(".piece")?.getAttribute("data-key");
    return this.#drawn.get(key || "") ?? null;
  }

  /**
   * @param {HTMLElement} element
   * @param {Choice} choice
   */
  #offer(element, choice) {
    element.dataset["action"] = choice.action;
    const moves = this.#player?.hint?.moves ?? [];
    const rated = moves.find((move) => move.action === choice.action);
    if (rated) {
      const words = `${rated === moves[0] ? "Best: " : ""}${percent(rated.chance)}`;
      element.append(el("span", rated === moves[0] ? "hinted best" : "hinted", words));
      element.ariaLabel = `${words} to win. ${element.ariaLabel ?? choice.label}`;
    }
    return element;
  }

  /**
   * @param {Drawn} drawn
   * @param {MouseEvent} click
   */
  #click(drawn, click) {
    const { piece, choice } = drawn;
    const chain = this.#chainTo(piece);
    if (chain) this.#player?.play(chain, click);
    else if (!choice) this.#enlarge(piece);
    else if (touching && click.detail && piece.confirm && this.picked !== drawn)
      this.pick(piece.key);
    else this.#player?.play([choice.action], click);
  }

  /**
   * With a card picked, a tap on the place for it plays it there.
   * @param {Piece} piece
   */
  #chainTo(piece) {
    const first = this.picked?.choice;
    const preview = this.#previewOf(first);
    if (!first || !preview || !piece.receives) return null;
    const second = preview.then.find((option) => fits(piece, option));
    if (second) return [first.action, second.action];
    return preview.events.some((event) => piece.touched?.(event)) ? [first.action] : null;
  }

  /** @param {Choice | undefined} choice */
  #previewOf(choice) {
    return this.#player?.previews().find((preview) => preview.action === choice?.action);
  }

  /** @param {Drawn | null} pointed */
  #point(pointed) {
    const preview = this.#previewOf(pointed?.choice);
    /** @type {Facts[]} */
    const facts = pointed?.choice ? [pointed.choice.target, ...(preview?.events ?? [])] : [];
    facts.push(...(preview?.then ?? []).map((option) => ({ ...option.target, then: true })));
    let low = false;
    this.#pointed = pointed;
    for (const element of this.#board.querySelectorAll("button.piece")) {
      const each = this.#at(element);
      const touched = each !== pointed && facts.some(each?.piece.touched ?? (() => false));
      element.classList.toggle("touched", touched);
      element.classList.toggle("picked", each === this.picked);
      if (each === pointed && preview?.events.length)
        element.setAttribute("aria-describedby", "preview");
      else element.removeAttribute("aria-describedby");
      if (each === pointed) low = element.getBoundingClientRect().top > innerHeight * 0.42;
    }
    const lines = (preview?.events ?? []).map((event) =>
      el("li", "", `${event["headline"] ?? event.text}`),
    );
    if (lines.length > PREVIEWED_LINES)
      lines.splice(PREVIEWED_LINES, Infinity, el("li", "", "And more."));
    const shown = pointed ? this.#enlarged(pointed.piece).slice(0, 3) : [];
    if (lines.length)
      shown.push(
        el(
          "div",
          { class: "preview", id: "preview" },
          el("b", "", "If you do"),
          el("ul", "", lines),
        ),
      );
    fill(this.#inspector, shown);
    this.#inspector.classList.toggle("shown", shown.length > 0 && Boolean(pointed?.choice));
    this.#inspector.classList.toggle("high", low);
  }

  /** @param {Piece} piece */
  #enlarged(piece) {
    const obstacle = this.#player && piece.obstacle;
    const why = obstacle && el("p", "obstacle", el("b", "", "Not now. "), obstacle);
    return [why, ...(piece.enlarge?.() ?? [])].filter(Boolean);
  }

  /** @param {Piece} piece */
  #enlarge(piece) {
    openDialog(piece.title ?? "Card", el("div", "enlarged", this.#enlarged(piece)));
  }
}
