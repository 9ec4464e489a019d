// The home page: your tables, the three games, and a saved game to watch.

import { glyph } from "../sdk/art.js";
import { el, fill } from "../sdk/dom.js";
import { call } from "../net/api.js";
import { openDialog } from "../ui/dialog.js";
import { button, field, iconButton } from "../ui/forms.js";
import { cover } from "../ui/games.js";
import { keep, keepLessons, myName } from "../net/storage.js";
import { menu } from "../net/menu.js";
import { newTable } from "../ui/new-table.js";
import { HERE, openTable } from "../net/open-table.js";
import { settingsFields } from "../ui/settings.js";
import { yourTables } from "./your-tables.js";

/** @import { GameOffer } from "../protocol.js" */

const UNOFFICIAL =
  "An unofficial implementation. The rules are the makers'; most of the cards are our own.";

/** @param {HTMLElement} page */
export async function showHome(page) {
  const tables = yourTables();
  fill(page, el("div", "sheet broad", tables)); // which need not wait for the server
  const { games, bots } = await menu();
  const saved = el("input", { type: "file", accept: ".json,application/json" });
  saved.addEventListener("change", async () => {
    const [file] = saved.files ?? [];
    if (!file) return;
    const { id } = await call("/replays", file).finally(() => (saved.value = ""));
    keep(id, {});
    location.assign(`/tables/${id}?replay`);
  });
  const settings = iconButton("menu", "Settings", () => openDialog("Settings", settingsFields()));
  const you = el("a", { class: "button you", href: "/you" }, glyph("you"), "You");
  document.getElementById("tools")?.append(you, settings);
  fill(
    page,
    el(
      "div",
      "sheet broad",
      tables,
      el(
        "header",
        "welcome",
        el("h1", "", "What shall we play?"),
        el("p", "quiet", "No account. Play a bot now, or send your friends a link."),
      ),
      el(
        "div",
        "games",
        games.map((game) => poster(game, bots)),
      ),
      el("footer", "", field("Watch a saved game", saved), el("p", "quiet", UNOFFICIAL)),
    ),
  );
}

/**
 * @param {GameOffer} game
 * @param {string[]} bots
 */
function poster(game, bots) {
  const play = () => openTable({ game: game.name, hints: true }, [HERE, "normal"], [myName()]);
  const learn = async () => {
    const { FIRST_GAME } = await import(`/static/games/${game.name}/guide.js`);
    keepLessons(game.name, []);
    await openTable(
      { game: game.name, hints: true, options: FIRST_GAME },
      [HERE, "easy"],
      [myName()],
    );
  };
  return el(
    "article",
    { class: "game", "data-game": game.name, "aria-label": game.title },
    cover(game.name),
    el("h2", "", game.title),
    el(
      "p",
      "",
      game.blurb,
      " ",
      el("span", "quiet", `${game.players[0]} to ${game.players.at(-1)} players.`),
    ),
    el(
      "div",
      "ways",
      button("Play a bot", play, "primary"),
      button("With friends", () => openDialog(game.title, newTable(game, bots))),
      button("Learn to play", learn, "plain"),
      el("a", { class: "button plain", href: `/games/${game.name}` }, "Rules and cards"),
      el("a", { class: "button plain across", href: `/workshop/${game.name}` }, "Card workshop"),
    ),
  );
}
