// Starting a balance run and following it, above what the bots and people have found.

import { el, fill } from "../sdk/dom.js";
import { morph } from "../sdk/morph.js";
import { callForFile, Refusal } from "../net/api.js";
import { openDialog } from "../ui/dialog.js";
import { button, field, onSubmit, select } from "../ui/forms.js";
import { playtests } from "./lab-playtests.js";
import { results } from "./lab-results.js";

/** @import { Row } from "./draft.js" */
/** @import { Lab } from "./lab.js" */

/** @type {(lab: Lab, pack: Row[]) => void} */
export function openLab(lab, pack) {
  const form = startForm(lab, pack);
  const bar = el("progress", { "aria-label": "The run's progress" });
  const going = el(
    "div",
    "lab-going",
    bar,
    button("Cancel", () => lab.cancel()),
  );
  const status = el("p");
  const found = el("div", "stack");
  const download = button("Download the full report", () => downloadReport(lab));
  const people = el("div", "stack", el("p", "quiet", "Counting…"));
  const limits = el("p", "quiet");

  function draw() {
    const { run, live, trouble } = lab;
    const focused = (live ? form : going).contains(document.activeElement);
    [form.hidden, going.hidden, download.hidden] = [live, !live, !run.results];
    if (focused) (live ? going : form).querySelector("button")?.focus();
    if (run.progress) bar.value = run.progress;
    else bar.removeAttribute("value");
    status.textContent = trouble || statusOf(lab);
    status.className = trouble || run.stage === "failed" ? "problems" : "";
    status.role = live ? null : "status"; // a count that is read out every second is no help
    limits.textContent = `Bots are not people: use this to decide what to playtest. ${run.limits ?? ""}`;
    morph(found, el("div", "stack", run.results && results(run.results, lab)));
  }

  const dialog = openDialog(
    "Balance",
    el("section", "stack", el("h2", "", "Games between bots"), form, going, status, found),
    download,
    limits,
    el("section", "stack", el("h2", "", "Games that people finished"), people),
  );
  dialog.classList.add("lab");
  lab.addEventListener("change", draw);
  dialog.addEventListener("close", () => lab.removeEventListener("change", draw));
  draw();
  lab.playtests(pack).then(
    (totals) => fill(people, playtests(totals)),
    (error) => {
      if (!(error instanceof Refusal)) throw error;
      fill(people, el("p", "problems", error.message));
    },
  );
}

/** @type {(lab: Lab, pack: Row[]) => HTMLFormElement} */
function startForm(lab, pack) {
  const { draft, verdict, offer } = lab.bench;
  const counts = verdict.whole?.players ?? offer.players;
  const players = select(
    "players",
    counts.map((count) => [`${count}`, `${count}`]),
    `${lab.run.results?.players ?? counts[0]}`,
  );
  const changed = draft.changed().length < pack.length ? draft.changed() : [];
  const concentrate = el("input", { type: "checkbox", checked: true });
  const choice = field(
    `Concentrate on the new and changed cards (${changed.length})`,
    concentrate,
    "A flaw in them shows sooner, and no other card is flagged.",
  );
  choice.classList.add("tick");
  const form = el(
    "form",
    "stack",
    changed.length > 0 && choice,
    el("div", "lab-start", field("Players", players), el("button", "primary", "Start the run")),
  );
  return onSubmit(form, () =>
    lab.start({ pack, players: Number(players.value), changed, concentrate: concentrate.checked }),
  );
}

/** @param {Lab} lab */
function statusOf({ run: { stage, message, progress, results } }) {
  if (stage === "waiting") return "Waiting for other designers' runs to finish…";
  if (stage !== "running") return message ?? "";
  if (!progress || !results) return "Playing the first games…";
  const [games, planned] = [results.games, results.planned].map((n) => n.toLocaleString("en"));
  return `${games} of ${planned} games. You can close this and go on working.`;
}

/** @param {Lab} lab */
async function downloadReport({ path, bench: { name, draft } }) {
  const page = await callForFile(`${path}/run/report`, { title: draft.sheet.title });
  el("a", { href: URL.createObjectURL(page), download: `${name}-balance.html` }).click();
}
