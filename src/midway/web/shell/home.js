// The home page: your tables, a new one, or a saved game to watch.

import { el, fill } from "../shared/dom.js";
import { call } from "./api.js";
import { field } from "./forms.js";
import { keep } from "./keys.js";
import { menu } from "./menu.js";
import { newTable } from "./new-table.js";
import { yourTables } from "./your-tables.js";

const UNOFFICIAL =
  "An unofficial implementation. The rules are the makers'; most of the cards are our own.";

/** @param {HTMLElement} page */
export async function showHome(page) {
  const saved = el("input", { type: "file", accept: ".json,application/json" });
  saved.addEventListener("change", async () => {
    const [file] = saved.files ?? [];
    if (!file) return;
    const { id } = await call("/replays", file).finally(() => (saved.value = ""));
    keep(id, {});
    location.assign(`/tables/${id}?replay`);
  });
  fill(
    page,
    el(
      "div",
      "sheet",
      yourTables(),
      newTable(await menu()),
      field("Watch a saved game", saved),
      el("p", "quiet", UNOFFICIAL),
    ),
  );
}
