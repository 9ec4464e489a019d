import { loadSprite, usePictures } from "./sdk/art.js";
import { call, Refusal } from "./net/api.js";
import { showHome } from "./home/page.js";
import { showLibrary } from "./ui/library.js";
import { notify } from "./net/notice.js";
import { showReplay } from "./replay/page.js";
import { showYou } from "./home/you.js";
import { followPlayerLink } from "./ui/devices.js";
import { deadEnd, showTable } from "./table/page.js";

const page = /** @type {HTMLElement} */ (document.getElementById("page"));
const [, place, name = ""] = location.pathname.split("/");

addEventListener("unhandledrejection", (event) => {
  if (event.reason instanceof Refusal) event.preventDefault(); // no fault of the page's
  notify(event.reason?.message ?? "Something failed.");
});
// A link with another seat's token differs only after the #, which alone would not load anything.
addEventListener("hashchange", () => location.reload());

// A key that is held down must not play a move after move, or the next player's.
addEventListener(
  "keydown",
  (event) => event.repeat && event.key === "Enter" && event.preventDefault(),
);

/** The table's page says what is wrong, if there is no answer. */
function loadPictures() {
  return call(`/tables/${name}/pictures`).then(
    ({ pictures }) => usePictures(pictures),
    () => {},
  );
}

try {
  await Promise.all([loadSprite("sdk/icons.svg"), place === "tables" && loadPictures()]);
  await followPlayerLink();
  if (place === "you") await showYou(page);
  else if (place === "games") await showLibrary(page, name);
  else if (place === "workshop")
    await (await import("./workshop/page.js")).showWorkshop(page, name);
  else if (place !== "tables") await showHome(page);
  else if (new URLSearchParams(location.search).has("replay")) await showReplay(page, name);
  else await showTable(page, name);
} catch (error) {
  deadEnd(page, error instanceof Error ? error.message : "Something failed.");
}
