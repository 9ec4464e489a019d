// Choosing a picture, or a sentence to start from.

import { picture } from "../sdk/art.js";
import { capital, el } from "../sdk/dom.js";
import { section } from "../sdk/pieces.js";
import { openDialog } from "../ui/dialog.js";
import { button, field } from "../ui/forms.js";

/** @import { Example } from "../protocol.js" */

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
  return art ? capital(art.replaceAll("-", " ")) : "The deck's own";
}

/**
 * @param {string} deck
 * @param {string} chosen
 * @param {(art: string) => void} choose
 */
export function pickPicture(deck, chosen, choose) {
  const drawn = [...document.querySelectorAll(".sprite [id^=picture-]")];
  const names = drawn.map(({ id }) => id.replace("picture-", "")).filter((art) => art !== deck);
  const choices = ["", ...names.sort()].map((art) => {
    const choice = button("", () => (dialog.close(), choose(art)));
    choice.append(picture({ art, deck }), el("small", "", pictureName(art)));
    choice.ariaPressed = `${art === chosen}`;
    return choice;
  });
  const dialog = picker("Choose a picture", choices, el("div", "picture-choices", choices));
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
 */
function picker(title, choices, body) {
  const search = el("input", { type: "search" });
  search.addEventListener("input", () => {
    const words = search.value.toLowerCase().split(/\s+/);
    for (const choice of choices)
      choice.hidden = !words.every((word) => choice.textContent.toLowerCase().includes(word));
  });
  const dialog = openDialog(title, field("Search", search), body);
  dialog.classList.add("wide");
  return dialog;
}
