// Turns a board's pieces into controls: choosing, previewing and enlarging.
//
// A mouse or a keyboard previews by pointing and chooses with one click. A finger cannot point, so
// its first tap on any piece only picks it, and a second tap or the confirming button chooses.

import { glyph, illustrated } from "../../sdk/art.js";
import { el, fill } from "../../sdk/dom.js";
import { shortened } from "../../sdk/names.js";
import { iconButton } from "../forms.js";
import { openDialog } from "../dialog.js";
import { explained } from "../terms.js";
import { preview } from "./preview.js";

/** @import { Chance, Choice, Preview } from "../../protocol.js" */
/** @import { Child } from "../../sdk/dom.js" */
/** @import { Facts, Piece, Table } from "../../sdk/types.js" */
/** @import { Frame, Stage } from "./stage.js" */

/**
 * @typedef {object} Player what a seat that is being asked can do
 * @property {(actions: string[], click: MouseEvent) => void} play
 * @property {(after?: string) => Preview[]} previews
 * @property {(picks: string[]) => void} pick
 */
/**
 * @typedef {object} Extras what is shown beside the position
 * @property {Player | null} [player]
 * @property {string[]} [picks] the keys of a picked piece, and perhaps of one that it led to
 * @property {Chance[]} [odds]
 * @property {(Choice & {mark: string})[]} [marks] moves to mark, the best first
 */
/** @typedef {Choice & {after?: Choice}} Option of this question, or of the next `after` a pick */
/** @typedef {{piece: Piece, choice: Option | undefined}} Drawn */

export const EVENTS = [
  "click",
  "contextmenu",
  "pointerover",
  "pointerleave",
  "focusin",
  "focusout",
];
const LETTER_PX = 11; // of a name's room on its plate

let touching = false;
addEventListener("pointerdown", (event) => (touching = event.pointerType !== "mouse"), true);
addEventListener("keydown", () => (touching = false), true);

/**
 * @param {Piece} piece
 * @param {Choice} option
 */
function fits(piece, option) {
  return onTheBoard(option) && Boolean(piece.fits?.(option.target, verbOf(option.action)));
}

/** @param {Choice} option a loose one names a card, but not one that is on the board */
function onTheBoard({ target }) {
  return !target["loose"];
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
  #pointed = null;
  /** @type {Option[]} */
  #options;
  #stage;
  #player;
  #picks;
  #marks;
  #shortNames;

  /**
   * @param {Frame} frame
   * @param {Stage} stage
   * @param {Extras} extras
   * @param {Drawn} [leader] the first picked piece, as it was last drawn
   */
  constructor({ snapshot, events }, stage, { player, picks = [], odds = [], marks = [] }, leader) {
    this.snapshot = snapshot;
    this.events = events;
    this.cards = stage.cards;
    this.odds = odds;
    this.here = stage.here;
    this.leading = picks[0];
    this.#stage = stage;
    this.#player = player;
    this.#picks = picks;
    this.#marks = marks;
    const after = leader?.piece.leads ? leader.choice : undefined;
    const next = (this.#previewOf(after)?.then ?? []).map((option) => ({ ...option, after }));
    this.#options = player ? [...next, ...(snapshot.decision?.options ?? [])] : marks;
    this.choices = this.#options.length;
    this.targets = this.#options.filter(onTheBoard).map((option) => option.target);
    this.verbs = this.#options.filter(onTheBoard).map((option) => verbOf(option.action));
    const room = stage.scores.clientWidth / Math.min(4, snapshot.seats.length) / LETTER_PX;
    const names = snapshot.seats.map((seat) => seat.name);
    this.#shortNames = shortened(names, Math.max(8, Math.floor(Math.min(room, 20))));
  }

  /** @param {number} seat */
  name = (seat) => this.snapshot.seats[seat]?.name ?? "";

  /** @param {number} seat */
  shortName = (seat) => this.#shortNames[seat] ?? "";

  /** @param {string | undefined} key */
  drawn(key) {
    return this.#drawn.get(key ?? "");
  }

  /** The piece that the confirming button would choose, with all the moves that it stands for. */
  get picked() {
    const [first, last] = [this.drawn(this.#picks[0]), this.drawn(this.#picks.at(-1))];
    if (!first?.choice || !last) return null;
    const moves = last === first ? [first.choice.action] : this.#chain(first.choice, last.piece);
    return moves && { piece: last.piece, first: first.choice, moves };
  }

  /** The options that no piece stands for. Loose cards come last, since the bar may scroll. */
  get leftOver() {
    const drawn = [...this.#drawn.values()].filter((each) => !each.piece.shortcut);
    return this.#options
      .filter((option) => !option.after && !drawn.some((each) => each.choice === option))
      .sort((a, b) => Number(onTheBoard(b)) - Number(onTheBoard(a)));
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
    this.#drawn.set(piece.key, { piece, choice });
    if (!choice && !piece.enlarge) return el("span", { ...named, role: "img" }, ...children);
    const element = el("button", named, ...children, obstacle && glyph("ban"));
    element.classList.toggle("barred", Boolean(obstacle));
    element.classList.toggle("picked", this.#picks.includes(piece.key));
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
   * @param {string[]} moves
   */
  button(choice, label, moves = [choice.action]) {
    const named = { class: "option", "data-key": choice.action };
    const element = el("button", named, el("span", "", label));
    element.addEventListener("click", (click) => this.#player?.play(moves, click));
    return this.#offer(element, choice);
  }

  /**
   * The button for an option that no piece stands for, with a way to read a loose card.
   * @param {Choice} choice
   */
  plain(choice) {
    const element = this.button(choice, illustrated(choice.label));
    const card = !onTheBoard(choice) && this.cards.named(`${choice.target["card"]}`);
    if (!card) return element;
    const enlarge = () => [this.#stage.game.face(card)];
    const piece = { key: choice.action, look: "", label: card.name, title: card.name, enlarge };
    const read = iconButton("look", `Read ${card.name}`, () => this.#enlarge(piece));
    const pair = el("span", "loose", element, read);
    pair.addEventListener("mouseenter", () => this.#point({ piece, choice: undefined }));
    return pair;
  }

  /** Once the board is in the page, and again when its previews have come. */
  refresh() {
    const pointed = this.#stage.surface.querySelector(".piece:is(:hover, :focus-visible)");
    const picked = this.picked && this.drawn(this.picked.piece.key);
    this.#point(picked ?? (touching ? null : this.#at(pointed)));
  }

  /**
   * Outlines the pieces that these facts name.
   * @param {Facts[]} facts
   */
  outline(facts) {
    const pieces = [...this.#stage.surface.querySelectorAll(".piece")];
    return pieces.filter((element) => {
      const each = this.#at(element);
      const touched = each !== this.#pointed && facts.some(each?.piece.touched ?? (() => false));
      return element.classList.toggle("touched", touched);
    });
  }

  /** @param {EventTarget | null} target */
  #at(target) {
    const key = target instanceof Element && target.closest(".piece")?.getAttribute("data-key");
    return this.drawn(key || "") ?? null;
  }

  /**
   * @param {HTMLElement} element
   * @param {Option} choice
   */
  #offer(element, choice) {
    if (this.#player && !choice.after) element.dataset["action"] = choice.action;
    const marked = this.#marks.find((move) => move.action === choice.action);
    if (marked) {
      element.append(
        el("span", marked.mark === this.#marks[0]?.mark ? "hinted best" : "hinted", marked.mark),
      );
      element.ariaLabel = `${marked.mark}: ${element.ariaLabel ?? choice.label}`;
    }
    return element;
  }

  /**
   * @param {Drawn} drawn
   * @param {MouseEvent} click
   */
  #click({ piece, choice }, click) {
    const { picked } = this;
    const chain = picked && piece.key !== this.leading && this.#chain(picked.first, piece);
    const moves = this.#player && (chain || (choice && [choice.action]));
    if (!moves) return piece.enlarge && this.#enlarge(piece);
    if (!touching || !click.detail || picked?.piece === piece) this.#player?.play(moves, click);
    else this.#player?.pick(chain ? [this.leading ?? "", piece.key] : [piece.key]);
  }

  /**
   * The moves that would take a picked card to this piece, if it is a place for it.
   * @param {Choice} first
   * @param {Piece} piece
   */
  #chain(first, piece) {
    const foreseen = piece.receives && this.#previewOf(first);
    if (!foreseen) return null;
    const second = foreseen.then.find((option) => fits(piece, option));
    if (second) return [first.action, second.action];
    const only = !foreseen.then.length && foreseen.events.some((event) => piece.touched?.(event));
    return only ? [first.action] : null;
  }

  /** @param {Choice | undefined} choice */
  #previewOf(choice) {
    return choice && this.#player?.previews().find((each) => each.action === choice.action);
  }

  /** @param {Drawn | null} pointed */
  #point(pointed) {
    const { inspector, surface, board, game } = this.#stage;
    const [first, second] = this.picked?.moves ?? [pointed?.choice?.action];
    const previews = this.#player?.previews(second && first) ?? [];
    const foreseen = previews.find((each) => each.action === (second ?? first));
    const events = foreseen?.events ?? [];
    const next = (foreseen?.then ?? [])
      .filter(onTheBoard)
      .map((option) => ({ ...option.target, then: true }));
    this.#pointed = pointed;
    this.outline(first ? [pointed?.choice?.target ?? {}, ...events, ...next] : []);
    surface.querySelector("[aria-describedby]")?.removeAttribute("aria-describedby");
    inspector.classList.toggle("pinned", Boolean(this.picked));
    const grave = events.some((event) => game.GRAVE.includes(event.kind));
    const floats = first && (grave || (pointed?.piece.enlarge && !pointed.piece.inPlace));
    inspector.classList.toggle("shown", Boolean(floats));
    if (!pointed?.piece.enlarge && !events.length) return; // beside the board, the last one stays
    const element = surface.querySelector(`[data-key="${CSS.escape(pointed?.piece.key ?? "")}"]`);
    if (events.length) element?.setAttribute("aria-describedby", "preview");
    const [frame, place] = [board.getBoundingClientRect(), element?.getBoundingClientRect()];
    const [above, below] = [(place?.top ?? 0) - frame.top, frame.bottom - (place?.bottom ?? 0)];
    inspector.classList.toggle("high", above > below);
    inspector.style.setProperty("--room", `${Math.max(above, below) - 12}px`);
    const shown = pointed ? this.#enlarged(pointed.piece).slice(0, 3) : [];
    fill(inspector, preview(events, game.GRAVE), shown, explained(game.words, shown));
    inspector.scrollTop = 0;
  }

  /** @param {Piece} piece */
  #enlarged(piece) {
    const obstacle = this.#player && piece.obstacle;
    const why = obstacle && el("p", "obstacle", el("b", "", "Not now. "), obstacle);
    return [why, ...(piece.enlarge?.() ?? [])].filter(Boolean);
  }

  /** @param {Piece} piece */
  #enlarge(piece) {
    const shown = this.#enlarged(piece);
    const terms = explained(this.#stage.game.words, shown);
    openDialog(piece.title ?? "Card", el("div", "enlarged", shown, terms));
  }
}
