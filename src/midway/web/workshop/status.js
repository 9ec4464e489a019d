// How the draft stands: whether it is kept, whether it can be played, and what just happened.

import { el, fill, plural } from "../sdk/dom.js";
import { button, iconButton } from "../ui/forms.js";

/** @import { Draft } from "./draft.js" */
/** @import { Verdict } from "./verdict.js" */

const FRAGILE =
  "Your changes are not saved, and this browser's storage is full or blocked. They will be lost if you leave now.";
const CLASH = "This card was changed elsewhere too. The other version is under Deleted cards.";
const KEPT = {
  new: "",
  saved: "saved",
  saving: "saving…",
  waiting: "saved in this browser only, for now",
  fragile: "not saved",
};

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
    const { state, trouble } = draft.keeper;
    const added = draft.rows.filter((row) => draft.standing(row) === "New").length;
    const counts = {
      new: added,
      changed: draft.changed().length - added,
      removed: draft.removed().length,
    };
    const changes = Object.entries(draft.baseRows.length ? counts : {}).filter(
      ([, count]) => count,
    );
    const facts = [...changes.map(([what, count]) => `${count} ${what}`), KEPT[state]].filter(
      Boolean,
    );
    const span = [...new Set([players[0], players.at(-1)])].join(" to ");
    const ready = players.length && !count && !whole.length ? `, ready for ${span} players` : "";
    write(source, draft.sheet.title + (facts.length ? `: ${facts.join(", ")}.` : "."));
    write(standing, verdict.whole ? `${plural(cards, "card")}${ready}.` : "Checking…");
    write(faulty, `${plural(count, "card")} with problems`);
    write(
      warnings,
      [...new Set([state === "fragile" && FRAGILE, trouble, verdict.trouble, ...whole])]
        .filter(Boolean)
        .join("\n"),
    );
    faulty.hidden = !count;
    const doubted = draft.rows.filter((row) => verdict.warnings(row).length).length;
    const general = verdict.whole?.warnings.filter(({ card }) => card === null) ?? [];
    write(warned, `${plural(doubted, "card")} with warnings`);
    write(cautions, general.map(({ message }) => message).join(" "));
    warned.hidden = !doubted;
    standing.ariaBusy = verdict.current ? null : "true";
  }

  /** @type {(line: string, undo?: () => void) => void} */
  function tell(line, undo) {
    const close = iconButton("close", "Dismiss", () => tell(""));
    const back = undo && button("Undo", ({ detail }) => detail < 2 && (tell(""), undo()));
    fill(news, line && [el("p", "", line), back, close]);
  }

  draft.keeper.addEventListener("kept", draw);
  draft.keeper.addEventListener("clash", () => tell(CLASH));
  draft.addEventListener("cards", draw);
  verdict.addEventListener("change", draw);
  draw();
  return {
    line: el("p", "draft-line", source, standing, faulty, warned, cautions),
    warnings,
    remarks: remarksOn(draft.sheet),
    news,
    tell,
  };
}

/**
 * They stay with the draft. Only at first sight are they unfolded.
 * @param {import("../protocol.js").Sheet} sheet
 */
function remarksOn({ remarks }) {
  if (!remarks.length) return null;
  const open = !history.state?.remarked && document.referrer.includes("/workshop/");
  history.replaceState({ ...history.state, remarked: true }, "");
  return el(
    "details",
    { class: "remarks", open },
    el("summary", "", `${plural(remarks.length, "remark")} on the sheet that you uploaded`),
    el(
      "ul",
      { tabindex: 0 },
      remarks.map((remark) => el("li", "", remark)),
    ),
  );
}
