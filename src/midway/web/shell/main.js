import { Refusal } from "./api.js";
import { showHome } from "./home.js";
import { notify } from "./notice.js";
import { showReplay } from "./replay.js";
import { deadEnd, showTable } from "./table.js";

const page = /** @type {HTMLElement} */ (document.getElementById("page"));
const id = location.pathname.match(/^\/tables\/([^/]+)/)?.[1];

addEventListener("unhandledrejection", (event) => {
  if (event.reason instanceof Refusal) event.preventDefault(); // no fault of the page's
  notify(event.reason?.message ?? "Something failed.");
});
// A link with another seat's token differs only after the #, which alone would not load anything.
addEventListener("hashchange", () => location.reload());

if (!id) await showHome(page);
else if (!new URLSearchParams(location.search).has("replay")) showTable(page, id);
else await showReplay(page, id).catch((error) => page.replaceChildren(deadEnd(error.message)));
