// How the draft stands: whether it is kept, whether it can be played, and what just happened.

import { el, fill, plural } from "../sdk/dom.js";
import { button, iconButton } from "../ui/forms.js";

/** @import { Draft } from "./draft.js" */
/** @import { Verdict } from "./verdict.js" */

const UNSAVED =
  "This browser's storage is full or blocked, so your changes will be lost when you leave. Download the draft to keep them.";
const CLASH = "Another tab changed this draft too. Its version is under Open, in Earlier drafts.";

/**
 * @param {Draft} draft
 * @param {Verdict} verdict
 * @param {() => void} showFaulty
 * @param {() => void} showWarned
 */
export function draftStatus(draft, verdict, showFaulty, showWarned) {
  const source = el("span", "quiet");
  const standing = el("span", { role: "status" });
  const faulty = button("", showFaulty, "plain faulty");
  const warned = button("", showWarned, "plain caution");
  const cautions = el("span", "caution");
  const warnings = el("div", { class: "warnings", role: "alert" });
  const news = el("div", { class: "news", role: "status" });

  /** @type {(element: HTMLElement, text: string) => unknown} so that nothing is read out twice */
  const write = (element, text) => element.textContent !== text && fill(element, text);

  function draw() {
    const { problems = [], players = [], cards = 0 } = verdict.whole ?? {};
    const count = draft.rows.filter((row) => verdict.faulty(row)).length;
    const whole = problems.filter(({ card }) => card === null).map(({ message }) => message);
    const kept = draft.unsaved ? "not saved" : "saved in this browser";
    const span = [...new Set([players[0], players.at(-1)])].join(" to ");
    const ready = players.length && !count ? `, ready for ${span} players` : "";
    write(source, draft.sheet.title + (draft.sheet.edited ? `: your draft is ${kept}.` : "."));
    write(standing, verdict.whole ? `${plural(cards, "card")}${ready}.` : "Checking…");
    write(faulty, `${plural(count, "card")} with problems`);
    write(
      warnings,
      [draft.unsaved && UNSAVED, verdict.trouble, ...whole].filter(Boolean).join("\n"),
    );
    faulty.hidden = !count;
    const doubted = draft.rows.filter((row) => verdict.warnings(row).length).length;
    const general = verdict.whole?.warnings.filter(({ card }) => card === null) ?? [];
    write(warned, `${plural(doubted, "card")} with warnings`);
    write(cautions, general.map(({ message }) => message).join(" "));
    warned.hidden = !doubted;
    standing.ariaBusy = verdict.current ? null : "true";
  }

  /**
   * @param {string[]} lines none to clear it
   * @param {() => void} [undo]
   */
  function tell(lines, undo) {
    const close = iconButton("close", "Dismiss", () => tell([]));
    const back = undo && button("Undo", () => (tell([]), undo()));
    fill(news, lines.length > 0 && [el("p", "", lines.join("\n")), back, close]);
  }

  draft.addEventListener("kept", draw);
  draft.addEventListener("cards", () => tell([]));
  draft.addEventListener("clash", () => tell([CLASH]));
  verdict.addEventListener("change", draw);
  draw();
  return {
    line: el("p", "draft-line", source, standing, faulty, warned, cautions),
    warnings,
    news,
    tell,
  };
}
