// A draft as a file.

import { el, fill } from "../sdk/dom.js";
import { callForFile } from "../net/api.js";
import { openDialog } from "../ui/dialog.js";
import { button, field, select } from "../ui/forms.js";

/** @import { Bench } from "./editor.js" */

/** @param {Bench} bench */
export function offerDownload({ name, draft }) {
  const { title, base, pictures } = draft.sheet;
  const refusal = el("p", { class: "problems", role: "alert" });
  const parts = { changes: "Only your changes, as an expansion", all: "The whole pack" };
  const part = select("part", Object.entries(parts), base === "none" ? "all" : "changes");
  /** @param {string} kind */
  const save = (kind) => async () => {
    try {
      const pack = part.value === "all" ? draft.rows : draft.expansion();
      const sheet = await callForFile(`/drafts?game=${name}&file=${kind}`, { pack, pictures });
      el("a", { href: URL.createObjectURL(sheet), download: `${title || name}.${kind}` }).click();
      dialog.close();
    } catch (error) {
      fill(refusal, error instanceof Error && error.message);
    }
  };
  const illustrated = Object.keys(pictures).length > 0;
  const dialog = openDialog(
    "Download",
    el("p", "quiet", "The sheet holds the draft as it is, with any problems and notes."),
    base !== "none" && field("Cards", part),
    illustrated && button("With its pictures (.zip)", save("zip"), "primary"),
    button("For Excel, Numbers or Sheets (.xlsx)", save("xlsx"), illustrated ? "" : "primary"),
    button("As plain text (.csv)", save("csv")),
    refusal,
  );
}
