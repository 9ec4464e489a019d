import { el } from "../sdk/dom.js";
import { keepNoticeOnTop } from "../net/notice.js";
import { button, iconButton, onSubmit } from "./forms.js";
import { markEdges, watchScrolling } from "./stage/scrolling.js";

/** @import { Child } from "../sdk/dom.js" */

/**
 * Closes on Escape, on its button, and on a tap outside it.
 * @param {string} title
 * @param {...(Child | Child[])} children
 */
export function openDialog(title, ...children) {
  const head = el(
    "header",
    "",
    el("h1", "", title),
    iconButton("close", "Close", () => dialog.close()),
  );
  /** @type {HTMLDialogElement} */
  const dialog = el("dialog", { "aria-label": title }, el("div", "sheet", head, ...children));
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  dialog.addEventListener("close", () => (keepNoticeOnTop(), dialog.remove()));
  document.body.append(dialog);
  dialog.showModal();
  keepNoticeOnTop();
  watchScrolling(dialog);
  new ResizeObserver(() => markEdges(dialog)).observe(/** @type {Element} */ (dialog.firstChild));
  return dialog;
}

/**
 * @param {string} question
 * @param {string} consequence
 * @param {string} yes
 * @param {() => unknown} act
 */
export function confirmFirst(question, consequence, yes, act, no = "Stay") {
  const go = button(yes, async () => (await act(), dialog.close()));
  const stay = button(no, () => dialog.close(), "primary");
  const dialog = openDialog(question, el("p", "", consequence), el("div", "row", stay, go));
}

/**
 * @param {string} title
 * @param {HTMLElement} control with its label
 * @param {string} verb
 * @param {() => Promise<unknown>} act
 */
export function askFor(title, control, verb, act) {
  const form = el("form", "stack", control, el("button", "primary", verb));
  const dialog = openDialog(
    title,
    onSubmit(form, async () => (await act(), dialog.close())),
  );
  form.querySelector("input")?.select();
}
