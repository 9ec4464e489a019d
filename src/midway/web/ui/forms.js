import { glyph } from "../sdk/art.js";
import { el } from "../sdk/dom.js";
import { Refusal } from "../net/api.js";
import { myName } from "../net/storage.js";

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

export function nameInput(name = "name", value = myName()) {
  return el("input", { name, value, placeholder: "Player", maxlength: 40, autocomplete: "off" });
}

/** @param {string} typed or pasted, with the unseen marks that an address book adds */
export function tidy(typed) {
  return typed
    .replace(/[\u202a-\u202e\u2066-\u2069]/g, "")
    .replace(/[\p{Cc}\s]+/gu, " ")
    .trim();
}

/**
 * A button that does not act again until its last action has finished.
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} act
 * @param {string} [look]
 */
export function button(label, act, look = "") {
  const element = el("button", { type: "button", class: look || null }, label);
  element.addEventListener("click", async (event) => {
    if (element.ariaBusy) return;
    element.ariaBusy = "true";
    try {
      await act(event);
    } finally {
      element.ariaBusy = null;
    }
  });
  return element;
}

/**
 * @param {string} name of its icon
 * @param {string} label
 * @param {() => unknown} act
 */
export function iconButton(name, label, act) {
  const element = button("", act, "square");
  element.append(glyph(name));
  return Object.assign(element, { ariaLabel: label, title: label });
}

/**
 * Runs `send` when the form is submitted, and not again until it has finished.
 * A refusal stays in the form.
 * @param {HTMLFormElement} form
 * @param {(typed: FormData) => Promise<void>} send
 */
export function onSubmit(form, send) {
  const problem = el("p", { class: "problems", role: "alert" });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    problem.remove();
    try {
      await send(new FormData(form));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problem.textContent = error.message;
      form.append(problem);
      problem.scrollIntoView({ block: "center" });
    } finally {
      form.ariaBusy = null;
    }
  });
  return form;
}
