// The field for a card's text: its faults underlined, and the words that may come next.
// The server counts in characters, and a textarea in UTF-16 units.

import { el, fill } from "../sdk/dom.js";
import { morph } from "../sdk/morph.js";

/** @import { CellFlaw, Edit } from "../protocol.js" */

const PUNCTUATION = /^[.,:;]/;
/** @type {Record<string, string>} */
const SPOKEN = { ".": "full stop", ",": "comma", ":": "colon", ";": "semicolon", "/": "slash" };

/**
 * @param {string} text
 * @param {() => void} moved when the caret has
 */
export function textField(text, moved) {
  const input = el("textarea", { name: "text", rows: 3, spellcheck: "false", autocomplete: "off" });
  input.value = text;
  // The same text lies under the textarea, unseen but for its underlines.
  const underlay = el("div", { class: "underlay", "aria-hidden": "true" });
  const words = el("div", { class: "next-words", role: "toolbar", "aria-label": "Next words" });
  const caret = () => [...input.value.slice(0, input.selectionStart)].length;
  /** @type {{text: string, caret: number, spans: {span: number[], look: string}[], next: Edit[]}} */
  let known = { text, caret: -1, spans: [], next: [] };
  /** @type {((edit: Edit) => boolean) | null} a choice made before the server had caught up */
  let wish = null;
  let lastCaret = caret();

  /** Marks beyond the first changed character are stale, and wait for the next answer. */
  function underline() {
    const [now, then] = [[...input.value], [...known.text]];
    const differs = then.findIndex((letter, at) => letter !== now[at]);
    const spans = known.spans.filter(({ span: [, end = 0] }) => differs < 0 || end <= differs);
    const parts = [];
    let done = 0;
    for (const { span, look } of spans.toSorted((a, b) => (a.span[0] ?? 0) - (b.span[0] ?? 0))) {
      const [start = 0, end = 0] = span;
      if (end <= done) continue;
      const faulty = now.slice(Math.max(start, done), end).join("");
      parts.push(now.slice(done, start).join(""), el("mark", look, faulty));
      done = end;
    }
    fill(underlay, parts, `${now.slice(done).join("")} `);
  }

  /**
   * As if typed, so that the browser's own undo takes it back.
   * @param {number} start
   * @param {number} end
   * @param {string} typed
   */
  function type(start, end, typed) {
    input.focus();
    input.setSelectionRange(start, end);
    if (document.execCommand("insertText", false, typed)) return;
    input.setRangeText(typed, start, end, "end");
    input.dispatchEvent(new Event("input", { bubbles: true }));
  }

  const upTo = (/** @type {number} */ count) => [...input.value].slice(0, count).join("");

  /** @param {Edit} edit */
  function insert({ start, end, text }) {
    const [before, to] = [upTo(start), upTo(end).length];
    const after = input.value.slice(to);
    const from = (PUNCTUATION.test(text) ? before.trimEnd() : before).length;
    const lead = /\S$/.test(before) && !PUNCTUATION.test(text) ? " " : "";
    const trail = PUNCTUATION.test(after) ? "" : " ";
    type(from, to + Number(after.startsWith(" ")), lead + text + trail);
  }

  /** @param {(edit: Edit) => boolean} wanted */
  function take(wanted) {
    const current = known.text === input.value && known.caret === caret();
    const edit = current && known.next.find(wanted);
    wish = current ? null : wanted;
    if (edit) insert(edit);
  }

  function track() {
    if (lastCaret === caret()) return;
    [lastCaret, wish] = [caret(), null];
    moved();
  }

  input.addEventListener("input", () => {
    [lastCaret, wish] = [caret(), null];
    underline();
  });
  for (const kind of ["selectionchange", "keyup", "click"]) input.addEventListener(kind, track);
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    take(({ start, end }) => start < end);
  });
  // The caret stays in the text, and a phone's keyboard stays open.
  words.addEventListener("mousedown", (event) => event.target !== words && event.preventDefault());
  words.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement) take(({ text }) => text === target.textContent);
  });
  words.addEventListener("keydown", ({ key, target }) => {
    if (!(target instanceof Element)) return;
    const { previousElementSibling: left, nextElementSibling: right } = target;
    const next = { ArrowLeft: left, ArrowRight: right, Escape: input }[key];
    if (next instanceof HTMLElement) next.focus();
  });
  underline();

  return {
    input,
    box: el("div", "underlined", underlay, input),
    words,
    caret,
    /**
     * @param {CellFlaw[]} flaws of the text as it is now
     * @param {CellFlaw[]} warnings
     * @param {Edit[]} next
     */
    show(flaws, warnings, next) {
      const spans = [...flaws, ...warnings].flatMap(({ span }, at) =>
        span ? { span, look: at < flaws.length ? "" : "caution" } : [],
      );
      known = { text: input.value, caret: caret(), spans, next };
      underline();
      const offers = next.map(({ start, end, text }, at) => {
        const look = at === 0 && start < end ? "word entered" : "word";
        const how = { "data-key": text, "aria-label": SPOKEN[text] ?? null, tabindex: at && -1 };
        return el("button", { type: "button", class: look, ...how }, text);
      });
      morph(
        words,
        el("div", "", offers.length ? offers : el("small", "quiet", "No word fits here.")),
      );
      if (wish) take(wish);
    },
    /** @param {string} text which was not typed here */
    replace(text) {
      const { selectionStart, selectionEnd } = input;
      input.value = text;
      input.setSelectionRange(selectionStart, selectionEnd);
      underline();
    },
    /** @param {Edit} fix */
    mend({ start, end, text }) {
      if (known.text === input.value) type(upTo(start).length, upTo(end).length, text);
    },
    /** @param {string} sentence */
    append(sentence) {
      const before = input.value.trimEnd();
      const gap = before && (/[.,:;!]$/.test(before) ? " " : ". ");
      type(before.length, input.value.length, gap + sentence);
    },
  };
}
