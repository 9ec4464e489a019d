// Bringing a sheet in: saying which column is which, and whether it is an expansion or a whole pack.

import { capital, el, fill, plural } from "../sdk/dom.js";
import { call, Refusal } from "../net/api.js";
import { field, onSubmit, select } from "../ui/forms.js";
import { newKey, newSheet, plainName } from "./sheets.js";

/** @import { DraftRead, Sheet, Workshop } from "../protocol.js" */
/** @import { Bench } from "./editor.js" */

const KINDS = ".csv,.tsv,.txt,.xlsx,.zip";

/**
 * @param {Bench} bench
 * @param {(sheet: Sheet) => Promise<void>} begin
 */
export function sheetUpload({ name, workshop }, begin) {
  const input = el("input", { type: "file", accept: KINDS });
  const result = el("div", { class: "stack", role: "status" });
  const columns = new Set(workshop.decks.flatMap((deck) => deck.columns.map((each) => each.name)));

  /** @type {(file: File, assigned: Record<string, string>) => Promise<DraftRead>} */
  function read(file, assigned) {
    const query = new URLSearchParams({
      game: name,
      draft: "true",
      columns: JSON.stringify(assigned),
    });
    return call(`/packs?${query}`, file);
  }

  /** @type {(file: File, first: DraftRead) => HTMLElement} */
  function questions(file, first) {
    /** @type {[string, string][]} */
    const choices = [...columns].map((column) => [column, capital(column.replaceAll("_", " "))]);
    const asked = (first.columns ?? []).map((column) => ({
      ...column,
      choice: select("column", [["notes", "Notes"], ...choices], column.column || "notes"),
    }));
    const fields = asked.map(({ title, sample, choice }) =>
      field(title || "No header", choice, sample && `Such as: ${sample.slice(0, 40)}`),
    );
    /** @type {[string, string][]} */
    const uses = [
      ["pack", "An expansion"],
      ["none", "A whole pack"],
    ];
    if (workshop.expanded) uses.splice(1, 0, ["expansion", "An expansion, on top of ours"]);
    const use = select("base", uses, isWhole(first, workshop) ? "none" : "pack");
    const open = asked.some(({ sure }) => !sure);
    const form = el(
      "form",
      "stack",
      el("p", "", `${file.name} has ${plural(first.pack.length, "row")}.`),
      field("It is", use, "An expansion adds to the built-in cards. A whole pack replaces them."),
      el(
        "details",
        { open },
        el("summary", "", "Which column is which"),
        el("div", "fields", fields),
      ),
      el("button", "primary", "Open it as a draft"),
    );
    const id = newKey();
    return onSubmit(form, async () => {
      const taken = asked.map(({ choice }) => choice.value).filter((each) => each !== "notes");
      const twice = taken.find((each, at) => taken.indexOf(each) !== at);
      if (twice && asked.some(({ column, choice }) => choice.value === twice && column !== twice))
        throw new Refusal(422, `Two columns are set to ${capital(twice)}. Make one of them Notes.`);
      const settled = asked.filter(
        (each) => !each.sure || each.choice.value !== (each.column || "notes"),
      );
      const assigned = Object.fromEntries(settled.map((each) => [each.title, each.choice.value]));
      const { pack, remarks, pictures } = settled.length ? await read(file, assigned) : first;
      const title = file.name.replace(/\.\w+$/, "").slice(0, 80);
      const base = /** @type {Sheet["base"]} */ (use.value);
      await begin(newSheet(workshop, { id, title, base, remarks, pictures }, pack));
    });
  }

  input.addEventListener("change", async () => {
    const [file] = input.files ?? [];
    if (!file) return;
    fill(result, el("p", "quiet", `Reading ${file.name}…`));
    const shown = await read(file, {}).then(
      (first) => questions(file, first),
      (error) => el("p", "problems", error.message),
    );
    if (input.files?.[0] !== file) return;
    fill(result, shown);
    shown.scrollIntoView({ block: "nearest" });
  });
  input.addEventListener("click", () => (input.value = "")); // the same file, once it is mended
  const hint =
    "An .xlsx or .csv file, with problems or without, or a .zip of one with its pictures.";
  return [field("Upload a sheet", input, hint), result];
}

/** @type {(read: DraftRead, workshop: Workshop) => boolean} a guess, which the designer can change */
function isWhole({ pack }, workshop) {
  const names = new Set(pack.map(plainName));
  const shared = workshop.pack.filter((row) => names.has(plainName(row))).length;
  const count = (/** @type {typeof pack} */ rows) =>
    rows.reduce((sum, row) => sum + (Number(row["copies"] ?? 1) || 0), 0);
  return 2 * shared > workshop.pack.length || count(pack) > 0.75 * count(workshop.pack);
}
