import { showHome } from "./home.js";
import { notify } from "./notice.js";
import { showTable } from "./table.js";

const page = /** @type {HTMLElement} */ (document.getElementById("page"));
const id = location.pathname.match(/^\/tables\/([^/]+)/)?.[1];

addEventListener("unhandledrejection", (event) =>
  notify(event.reason?.message ?? "Something failed."),
);
// A link with another seat's token differs only after the #, which alone would not load anything.
addEventListener("hashchange", () => location.reload());

if (id) showTable(page, id);
else await showHome(page);
