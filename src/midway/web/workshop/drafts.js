// Choosing the draft to work on: one that is kept, a new one, or a sheet.

import { el, plural } from "../sdk/dom.js";
import { section } from "../sdk/pieces.js";
import { call } from "../net/api.js";
import { notify } from "../net/notice.js";
import { confirmFirst, openDialog } from "../ui/dialog.js";
import { button, field, onSubmit, select, tidy } from "../ui/forms.js";
import { Keeper } from "./keeper.js";
import { address } from "./place.js";
import { newKey, newSheet } from "./sheets.js";
import { adoptFirstFormat, discard, keepUnsent, shelved } from "./shelf.js";
import { sheetUpload } from "./upload.js";

/** @import { Sheet, Shelved, Workshop } from "../protocol.js" */
/** @import { Child } from "../sdk/dom.js" */
/** @import { Bench } from "./editor.js" */

const UNTITLED = "My expansion";
const NOT_YOURS =
  "That draft is kept for another player or device, or was discarded. To share a draft, download it.";
/** @type {Record<string, string>} */
export const BASES = {
  pack: "Changes to the built-in cards",
  expansion: "Changes to the built-in cards and their expansion",
  none: "A whole pack",
};

/**
 * The one that is asked for, or else the latest, or else a new one that is kept once it is changed.
 * @param {string} game
 * @param {Workshop} workshop
 * @param {string | null} id
 */
export async function openDraft(game, workshop, id) {
  adoptFirstFormat(game, workshop);
  const drafts = await shelved(game);
  const found = drafts.find((each) => each.id === id) ?? (id ? undefined : drafts[0]);
  const blank = /^new-[0-9a-f]{12}$/.test(id ?? "") ? id : null;
  if (id && !found && !blank) notify(NOT_YOURS);
  const about = { id: found?.id ?? blank ?? `new-${newKey()}`, title: unusedTitle(drafts) };
  const known = found ? await call(`/me/drafts/${found.id}`) : null;
  return new Keeper(game, workshop, newSheet(workshop, { ...about, base: "pack" }), known);
}

/** @param {Shelved[]} drafts */
function unusedTitle(drafts) {
  let title = UNTITLED;
  for (let n = 2; drafts.some((each) => each.title === title); n++) title = `${UNTITLED} ${n}`;
  return title;
}

/** @param {Bench} bench */
export async function offerDrafts(bench) {
  const { name, workshop, draft } = bench;
  const drafts = await shelved(name);

  /** @param {Sheet} sheet */
  async function begin(sheet) {
    await call("/me/drafts", { game: name, sheet, had: null, version: newKey() }).catch((error) => {
      if (error.status === 409 || error.status === 413 || !keepUnsent(name, sheet, null))
        throw error;
    });
    location.assign(address(sheet.id));
  }

  const title = el("input", { value: unusedTitle(drafts), maxlength: 80, autocomplete: "off" });
  const bases = Object.entries(BASES).filter(([base]) => base !== "expansion" || workshop.expanded);
  const base = select("base", bases, "pack");
  const id = newKey();
  const fresh = onSubmit(
    el(
      "form",
      "stack",
      field("Its name", title),
      field("It holds", base),
      el("button", "", "Start a new draft"),
    ),
    () => {
      const chosen = /** @type {Sheet["base"]} */ (base.value);
      return begin(newSheet(workshop, { id, title: tidy(title.value) || UNTITLED, base: chosen }));
    },
  );

  const items = drafts.map((each) => {
    const when = new Date(1000 * each.changed).toLocaleString([], {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const open = each.id === draft.sheet.id;
    const drop = async () => {
      if (open) draft.keeper.stop();
      await discard(name, each.id);
      if (open) location.replace(location.pathname);
      item.remove();
    };
    const gone = "Its cards and pictures go for good. Tables that were opened with it keep theirs.";
    const item = shelfItem(
      each.title,
      `${each.base === "none" ? plural(each.changes, "row") : plural(each.changes, "change")}, ${when}`,
      open
        ? el("small", "quiet", "Open now")
        : el("a", { class: "button", href: address(each.id) }, "Open"),
      button(
        "Discard",
        () => confirmFirst(`Discard ${each.title}?`, gone, "Discard", drop, "Keep"),
        "plain",
      ),
    );
    return item;
  });
  openDialog(
    "Your drafts",
    items.length > 0 && el("ul", "shelved", items),
    section("A new draft", fresh),
    section("From a sheet", sheetUpload(bench, begin)),
  );
}

/**
 * @param {string} title
 * @param {Child} detail
 * @param {...Child} buttons
 */
export function shelfItem(title, detail, ...buttons) {
  return el("li", "", el("span", "", el("b", "", title), el("small", "quiet", detail)), buttons);
}
