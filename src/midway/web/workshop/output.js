// A draft as files: a PDF to cut out, pictures for a print shop, or decks for Tabletop Simulator.

import { el, fill, plural } from "../sdk/dom.js";
import { Refusal } from "../net/api.js";
import { openDialog } from "../ui/dialog.js";
import { field, onSubmit, select, tidy } from "../ui/forms.js";
import { loadStyles } from "../ui/games.js";

/** @import { OutputOrder } from "../protocol.js" */
/** @import { Row } from "./draft.js" */
/** @import { Bench } from "./editor.js" */
/** @typedef {{label: string, suffix: string, order: Partial<OutputOrder>}} Selection */

const PRINTING = "Print at 100%, on both sides, flipped on the long edge.";
const NAMES = "A card's file name says which back it takes and how many copies there are.";
/** @type {Record<OutputOrder["output"], {label: string, ending: string, advice: string}>} */
const OUTPUTS = {
  a4: { label: "PDF, A4", ending: ".pdf", advice: PRINTING },
  letter: { label: "PDF, Letter", ending: ".pdf", advice: PRINTING },
  bleed: {
    label: "PNGs with bleed, for a print shop",
    ending: " PNGs with bleed.zip",
    advice: `825 by 1125 pixels at 300 dpi, of which 1/8 inch is trimmed all round. ${NAMES}`,
  },
  images: {
    label: "PNGs without bleed",
    ending: " PNGs.zip",
    advice: `750 by 1050 pixels at 300 dpi. ${NAMES}`,
  },
  tabletop: {
    label: "Tabletop Simulator",
    ending: " Tabletop Simulator.zip",
    advice:
      "In the game's folder, put the pictures in Mods/Images and the .json in " +
      "Saves/Saved Objects. The cards are then under Objects, Saved Objects. " +
      "For other players to see them, use Upload All in its Cloud Manager.",
  },
};

/** @type {Promise<unknown> | undefined} */
let styled;

/**
 * @param {Bench} bench
 * @param {Row[]} pack
 */
export async function offerOutput({ name, draft, offer }, pack) {
  await (styled ??= loadStyles("workshop/output.css").catch(() => (styled = undefined)));
  const selections = selectionsOf(pack, draft.baseRows.length ? [...draft.changed()] : []);
  const cards = select(
    "cards",
    selections.map(({ label }, at) => [`${at}`, label]),
    "0",
  );
  const outputs = select(
    "output",
    Object.entries(OUTPUTS).map(([value, { label }]) => [value, label]),
    "a4",
  );
  const output = () => /** @type {OutputOrder["output"]} */ (outputs.value);
  const advice = el("p", "quiet", OUTPUTS[output()].advice);
  outputs.addEventListener("change", () => fill(advice, OUTPUTS[output()].advice));
  const outcome = el("div", { class: "outcome", role: "status" });
  const form = el(
    "form",
    "stack output",
    field("Cards", cards),
    field("Output", outputs),
    advice,
    el("button", "primary", "Download"),
    outcome,
  );
  const closed = new AbortController();
  let address = "";

  async function download() {
    const { suffix, order } = /** @type {Selection} */ (selections[cards.selectedIndex]);
    const { title, pictures } = draft.sheet;
    const file = fileName(offer.title, title, suffix) + OUTPUTS[output()].ending;
    show(
      el("progress", { "aria-label": "Working" }),
      el("p", "", "Drawing the cards. A whole pack can take a minute."),
    );
    const { blob, warnings } = await made(
      name,
      { ...order, pack, title, pictures, output: output() },
      closed.signal,
    ).finally(() => fill(outcome));
    URL.revokeObjectURL(address);
    address = URL.createObjectURL(new Blob([blob], { type: `application/${file.slice(-3)}` }));
    const link = el("a", { href: address, download: file }, file);
    const items = warnings.map((warning) => el("li", "", warning));
    show(
      el("p", "", "Downloaded: ", link),
      items.length ? el("h2", "", plural(items.length, "warning")) : el("p", "", "No warnings."),
      items.length > 0 && el("ul", "", items),
    );
    link.click();
  }

  /** @param {...import("../sdk/dom.js").Child} parts */
  function show(...parts) {
    fill(outcome, parts);
    outcome.firstElementChild?.scrollIntoView({ block: "center" });
  }

  const dialog = openDialog("Print and export", onSubmit(form, download));
  dialog.addEventListener("close", () => closed.abort());
}

/**
 * The likeliest is first.
 * @param {Row[]} pack
 * @param {string[]} changed
 * @returns {Selection[]}
 */
function selectionsOf(pack, changed) {
  const folded = (cell = "") => tidy(cell).toLowerCase();
  const rows = pack.filter((row) => Number(row["copies"]?.trim() || 1) !== 0);
  const names = new Set(changed.map(folded));
  const added = rows.filter((row) => names.has(folded(row["name"])));
  const sets = new Map(rows.map((row) => [folded(row["set"]), tidy(row["set"] ?? "")]));
  sets.delete("");
  /** @type {(label: string, among: Row[], suffix: string, order: Selection["order"]) => Selection[]} */
  const offered = (label, among, suffix, order) =>
    among.length ? [{ label: `${label} (${among.length} different)`, suffix, order }] : [];
  return [
    ...offered("Only added and changed", added, "", { added: changed }),
    {
      label: `All cards (${rows.length} different)`,
      suffix: added.length ? "all cards" : "",
      order: {},
    },
    ...[...sets].flatMap(([key, set]) => {
      const among = rows.filter((row) => folded(row["set"]) === key);
      return offered(`Set: ${set}`, among, set, { of_set: set });
    }),
  ];
}

/** @param {...string} parts */
function fileName(...parts) {
  const plain = (/** @type {string} */ part) =>
    tidy(part.replace(/\.(csv|tsv|txt|xlsx|zip)$/i, "").replace(/[\\/:*?"<>|.]/g, " "));
  return parts
    .map((part) => [...plain(part)].slice(0, 30).join(""))
    .filter(Boolean)
    .join(" - ");
}

/**
 * This takes longer than `call` waits.
 * @param {string} game
 * @param {OutputOrder} order
 * @param {AbortSignal} signal
 * @returns {Promise<{blob: Blob, warnings: string[]}>}
 */
async function made(game, order, signal) {
  const lost = () => {
    throw new Refusal(0, "The server cannot be reached, or gave no answer. Try again.");
  };
  const response = await fetch(`/api/drafts/output?game=${game}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(order),
    signal,
  }).catch(lost);
  if (!response.ok) throw new Refusal(response.status, (await response.json().catch(lost)).detail);
  const body = await response.blob().catch(lost);
  const split = Number(response.headers.get("Warnings-Length"));
  return { blob: body.slice(split), warnings: JSON.parse(await body.slice(0, split).text()) };
}
