import { el } from "../shared/dom.js";
import { myName } from "./keys.js";

/**
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [hint]
 */
export function field(label, control, hint) {
  return el("label", "field", label, control, hint && el("small", "", hint));
}

/**
 * @param {string} name
 * @param {[value: string, label: string][]} choices
 * @param {string} chosen
 */
export function select(name, choices, chosen) {
  const options = choices.map(([value, label]) =>
    el("option", { value, selected: value === chosen }, label),
  );
  return el("select", { name }, options);
}

export function nameInput() {
  return el("input", {
    name: "name",
    value: myName(),
    placeholder: "Player",
    maxlength: 40,
    autocomplete: "nickname",
  });
}

/**
 * Runs `send` when the form is submitted, and not again until it has finished.
 * @param {HTMLFormElement} form
 * @param {() => Promise<void>} send
 */
export function onSubmit(form, send) {
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    form.inert = true;
    await send().finally(() => (form.inert = false));
  });
  return form;
}
