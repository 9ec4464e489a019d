// Where a draft comes from and goes to: sheets, the built-in cards, and whatever was put aside.

import { el, fill, plural } from "../sdk/dom.js";
import { section } from "../sdk/pieces.js";
import { call, callForFile } from "../net/api.js";
import { openDialog } from "../ui/dialog.js";
import { button, field } from "../ui/forms.js";

/** @import { DraftRead } from "../protocol.js" */
/** @import { Child } from "../sdk/dom.js" */
/** @import { Draft, Row, Sheet } from "./draft.js" */

const EXPANDED = "The built-in cards and the expansion";

/**
 * @param {string} game
 * @param {Draft} draft
 * @param {Row[] | null} expanded the built-in cards with the game's expansion
 * @param {object} page
 * @param {(sheet?: Sheet, remarks?: string[]) => void} page.open
 * @param {(row: Row) => void} page.undelete
 */
export function offerSources(game, draft, expanded, { open, undelete }) {
  const input = el("input", { type: "file", accept: ".csv,.tsv,.txt,.xlsx" });
  const refusal = el("p", { class: "problems", role: "alert" });
  const closing = (/** @type {() => void} */ act) => () => (dialog.close(), act());
  input.addEventListener("change", async () => {
    const [file] = input.files ?? [];
    if (!file) return;
    try {
      /** @type {DraftRead} */
      const { pack, remarks } = await call(`/packs?game=${game}&draft=true`, file);
      dialog.close();
      open({ title: file.name, rows: pack, deleted: [], edited: Date.now() }, remarks);
    } catch (error) {
      fill(refusal, error instanceof Error && error.message);
      input.value = "";
    }
  });
  const earlier = draft.earlier.map((sheet) => {
    const when = new Date(sheet.edited).toLocaleString([], {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const discard = () => {
      if (!confirm(`Discard the draft of ${when} for good?`)) return;
      draft.discard(sheet);
      item.remove();
    };
    const item = shelved(
      sheet.title,
      `${plural(sheet.rows.length, "row")}, ${when}`,
      button(
        "Open",
        closing(() => open(sheet)),
      ),
      button("Discard", discard, "plain"),
    );
    return item;
  });
  const deleted = draft.sheet.deleted.map(({ row }) =>
    shelved(
      row["name"] ?? "No name",
      row["deck"],
      button(
        "Restore",
        closing(() => undelete(row)),
      ),
    ),
  );
  const dialog = openDialog(
    "Open a sheet or a draft",
    el("p", "quiet", "Your present draft is put aside, and you can come back to it here."),
    field("Upload a sheet", input, "An .xlsx or .csv file, with problems or without."),
    refusal,
    button(
      "Start from the built-in cards",
      closing(() => open()),
    ),
    expanded &&
      button(
        "Start from those and the expansion",
        closing(() =>
          open({ title: EXPANDED, rows: structuredClone(expanded), deleted: [], edited: 0 }),
        ),
      ),
    earlier.length > 0 && section("Earlier drafts", el("ul", "shelved", earlier)),
    deleted.length > 0 && section("Deleted cards", el("ul", "shelved", deleted)),
  );
}

/**
 * @param {string} title
 * @param {Child} detail
 * @param {...HTMLElement} buttons
 */
function shelved(title, detail, ...buttons) {
  return el("li", "", el("span", "", el("b", "", title), el("small", "quiet", detail)), buttons);
}

/**
 * @param {string} game
 * @param {Draft} draft
 */
export function offerDownload(game, draft) {
  const refusal = el("p", { class: "problems", role: "alert" });
  /** @param {string} kind */
  const save = (kind) => async () => {
    try {
      const sheet = await callForFile(`/drafts?game=${game}&file=${kind}`, { pack: draft.rows });
      el("a", { href: URL.createObjectURL(sheet), download: `${game}.${kind}` }).click();
      dialog.close();
    } catch (error) {
      fill(refusal, error instanceof Error && error.message);
    }
  };
  const dialog = openDialog(
    "Download",
    el("p", "quiet", "The sheet holds the draft as it is, with any problems and notes."),
    button("For Excel, Numbers or Sheets (.xlsx)", save("xlsx"), "primary"),
    button("As plain text (.csv)", save("csv")),
    refusal,
  );
}
