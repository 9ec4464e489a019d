// The draft as a whole: its name, what it changes, its pictures and backs, and what was deleted.

import { ownBack, picture } from "../sdk/art.js";
import { capital, el, fill, keepingFocus, plural } from "../sdk/dom.js";
import { chip, section } from "../sdk/pieces.js";
import { openDialog } from "../ui/dialog.js";
import { button, field, tidy } from "../ui/forms.js";
import { BASES, shelfItem } from "./drafts.js";
import { isFileName, namesFor, pictureUpload } from "./own-art.js";

/** @import { Row } from "./draft.js" */
/** @import { Bench } from "./editor.js" */

const MOST_LISTED = 60;
const FIRST_STEP = "Nothing yet. Add a card, or pick one from the list and change it.";
const PICTURES =
  "A file that your sheet names goes to its card. Pick the others in a card's editor.";

/**
 * @param {Bench} bench
 * @param {{choose: (row: Row | undefined) => void, add: () => void}} page
 */
export function overview({ draft, workshop }, { choose, add }) {
  const decks = workshop.decks.map((deck) => deck.name);
  const title = el("input", { maxlength: 80, autocomplete: "off" });
  title.addEventListener("input", () => draft.rename(tidy(title.value) || "No name"));
  const [changes, backs, pictures, deleted] = [
    el("div"),
    el("ul", "shelved"),
    el("div"),
    el("div"),
  ];
  const upload = pictureUpload("Add pictures", {
    multiple: true,
    hint: PICTURES,
    take(name, id) {
      for (const each of namesFor(draft, decks, name)) draft.setPicture(each, id);
      draw();
    },
  });

  /** @type {(own: string[], id: string | null) => void} */
  function setBack(own, id) {
    for (const [at, deck] of own.entries()) draft.setPicture(`back-${deck}`, at ? null : id);
    draw();
  }

  /** @type {(pile: string, own: string[]) => void} */
  function pickBack(pile, own) {
    const dialog = openDialog(
      `The back of the ${pile} deck`,
      pictureUpload("Upload a picture", {
        hint: "It is cropped to a card's shape. 825 by 1125 pixels prints best.",
        take: (_, id) => setBack(own, id),
        done: () => dialog.close(),
      }),
    );
  }

  /** @type {(label: string, about: string, act: () => unknown) => HTMLElement} */
  const action = (label, about, act) =>
    Object.assign(button(label, act, "plain"), { ariaLabel: `${label}: ${about}` });

  /** @param {string} name */
  const drop = (name) => action("Remove", name, () => (draft.setPicture(name, null), draw()));

  function drawChanges() {
    const own = draft.rows.filter((row) => draft.standing(row));
    const items = own.slice(0, MOST_LISTED).map((row) => {
      const opens = button("", () => choose(row), "change");
      const art = picture({ art: row["art"], deck: row["deck"] ?? "" });
      opens.append(
        art,
        el("span", "entry-name", row["name"] ?? "No name"),
        chip("", draft.standing(row)),
      );
      return el("li", "", opens);
    });
    const more =
      own.length > MOST_LISTED && el("p", "quiet", `And ${own.length - MOST_LISTED} more.`);
    const none = [el("p", "quiet", FIRST_STEP), button("Add your first card", add, "primary")];
    fill(changes, own.length ? [el("ul", "changes", items), more] : none);
  }

  function drawArt() {
    fill(
      backs,
      Object.entries(workshop.piles).map(([pile, own]) => {
        const [back, about] = [ownBack(...own), `the back of the ${pile} deck`];
        const item = shelfItem(
          `${pile} deck`,
          own.length > 1 && capital(own.join(", ")),
          action(back ? "Replace" : "Upload", about, () => pickBack(pile, own)),
          back && action("Remove", about, () => setBack(own, null)),
        );
        if (back) item.prepend(el("div", "own-back", back));
        return item;
      }),
    );
    const items = Object.keys(draft.sheet.pictures)
      .filter(isFileName)
      .map((art) => {
        const count = draft.rows.filter((row) => row["art"]?.trim() === art).length;
        const item = shelfItem(art, `On ${plural(count, "card")}`, drop(art));
        item.prepend(picture({ art, deck: "" }));
        return item;
      });
    fill(pictures, items.length > 0 && el("ul", "shelved", items));
  }

  function drawDeleted() {
    const items = draft.sheet.deleted.map(({ key, cells: { name = "No name", deck } }) =>
      shelfItem(
        name,
        deck,
        action("Restore", name, () => choose(draft.undelete(key))),
      ),
    );
    fill(deleted, items.length > 0 && section("Deleted cards", el("ul", "shelved", items)));
  }

  function draw() {
    if (!element.isConnected) return;
    if (document.activeElement !== title) title.value = draft.sheet.title;
    keepingFocus(element, () => (drawChanges(), drawArt(), drawDeleted()));
  }

  const element = el(
    "div",
    "overview",
    field("Name of this draft", title, `${BASES[draft.sheet.base]}.`),
    section("New and changed cards", changes),
    deleted,
    section("Your pictures", upload, pictures),
    section("Card backs", backs),
  );
  return { element, draw };
}
