// Choosing a picture, or a sentence to start from.

import { picture } from "../sdk/art.js";
import { capital, el } from "../sdk/dom.js";
import { section } from "../sdk/pieces.js";
import { openDialog } from "../ui/dialog.js";
import { button, field } from "../ui/forms.js";
import { freeName, isFileName, pictureUpload } from "./own-art.js";

/** @import { Example } from "../protocol.js" */
/** @import { Draft } from "./draft.js" */

/** @type {Record<string, string>} */
const SORTS = {
  trigger: "When it happens",
  rule: "What always holds",
  effect: "What happens",
  control: "Choices and branches",
  fact: "Conditions",
};
const OTHERS = "More ways to say who, what and how many";

/** @param {string} art */
export function pictureName(art) {
  if (isFileName(art)) return art;
  return art ? capital(art.replaceAll("-", " ")) : "The deck's own";
}

/**
 * @param {Draft} draft
 * @param {string} deck
 * @param {string} chosen
 * @param {(art: string) => void} choose
 */
export function pickPicture(draft, deck, chosen, choose) {
  const drawn = [...document.querySelectorAll(".sprite [id^=picture-]")];
  const names = drawn.map(({ id }) => id.replace("picture-", "")).filter((art) => art !== deck);
  const own = Object.keys(draft.sheet.pictures).filter(isFileName);
  const choices = [...own, "", ...names.sort()].map((art) => {
    const choice = button("", () => (dialog.close(), choose(art)));
    choice.append(picture({ art, deck }), el("small", "", pictureName(art)));
    choice.ariaPressed = `${art === chosen}`;
    return choice;
  });
  const upload = pictureUpload("Upload your own", {
    hint: "A PNG, JPEG, WebP or GIF. It is cropped to fit, so keep its subject in the middle.",
    take(name, id) {
      const free = freeName(draft, name, id);
      draft.setPicture(free, id);
      choose(free);
    },
    done: () => dialog.close(),
  });
  const dialog = picker("Choose a picture", choices, el("div", "picture-choices", choices), upload);
}

/**
 * @param {Example[]} examples
 * @param {(sentence: string) => void} choose
 */
export function pickExample(examples, choose) {
  const choices = examples.map(({ sort, text, meaning }) => {
    const choice = button("", () => (dialog.close(), choose(text)), "example");
    choice.append(text, " ", el("small", "quiet", meaning));
    return { heading: SORTS[sort] ?? OTHERS, choice };
  });
  const sections = [...Object.values(SORTS), OTHERS].map((heading) => {
    const own = choices.filter((each) => each.heading === heading).map(({ choice }) => choice);
    return section(heading, el("div", "example-choices", own));
  });
  const all = choices.map(({ choice }) => choice);
  const dialog = picker("Example sentences", all, el("div", "stack examples", sections));
}

/**
 * @param {string} title
 * @param {HTMLElement[]} choices
 * @param {HTMLElement} body
 * @param {HTMLElement} [first]
 */
function picker(title, choices, body, first) {
  const search = el("input", { type: "search" });
  search.addEventListener("input", () => {
    const words = search.value.toLowerCase().split(/\s+/);
    for (const choice of choices)
      choice.hidden = !words.every((word) => choice.textContent.toLowerCase().includes(word));
  });
  const dialog = openDialog(title, first, field("Search", search), body);
  dialog.classList.add("wide");
  return dialog;
}
