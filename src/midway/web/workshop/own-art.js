// Uploading a designer's own pictures.

import { el, fill } from "../sdk/dom.js";
import { call } from "../net/api.js";
import { field, tidy } from "../ui/forms.js";

/** @import { PictureKept } from "../protocol.js" */
/** @import { Draft } from "./draft.js" */

const KINDS = "image/png,image/jpeg,image/webp,image/gif";
const ENDING = /\.(png|jpe?g|webp|gif)$/i;

/** @param {string} name */
export const isFileName = (name) => ENDING.test(name);

/**
 * @param {string} label
 * @param {object} how
 * @param {(name: string, id: string) => unknown} how.take
 * @param {() => void} [how.done] once all are in, if there is nothing to say
 * @param {boolean} [how.multiple]
 * @param {string} [how.hint]
 */
export function pictureUpload(label, { take, done, multiple = false, hint }) {
  const input = el("input", { type: "file", accept: KINDS, multiple });
  const said = el("div", { class: "messages", role: "status" });
  input.addEventListener("change", async () => {
    const [files, remarks] = [[...(input.files ?? [])], /** @type {HTMLElement[]} */ ([])];
    for (const file of files) {
      const name = tidy(file.name).slice(-100) + (isFileName(file.name) ? "" : ".jpg");
      fill(said, remarks, el("small", "quiet", `Uploading ${file.name}…`));
      try {
        /** @type {PictureKept} */
        const { id, warning } = await call(`/pictures?${new URLSearchParams({ name })}`, file);
        take(name, id);
        if (warning) remarks.push(el("p", "caution", warning));
      } catch (error) {
        remarks.push(el("p", "", error instanceof Error && error.message));
      }
    }
    input.value = "";
    fill(said, remarks);
    if (files.length && !remarks.length) done?.();
  });
  return el("div", "", field(label, input, hint), said);
}

/**
 * Phones call every photo "image.jpg", and a new one must not replace another card's.
 * @param {Draft} draft
 * @param {string} name
 * @param {string} id
 */
export function freeName(draft, name, id) {
  const others = Object.entries(draft.sheet.pictures).filter(([, each]) => each !== id);
  const taken = new Set(others.map(([each]) => each.toLowerCase()));
  let found = name;
  for (let n = 2; taken.has(found.toLowerCase()); n++) found = name.replace(ENDING, ` ${n}$&`);
  return found;
}

/**
 * The names that a file stands for: the `art` cells or the back that name it, or else its own.
 * @param {Draft} draft
 * @param {string[]} decks
 * @param {string} name
 */
export function namesFor(draft, decks, name) {
  const back = name.toLowerCase().replace(ENDING, "");
  if (decks.some((deck) => back === `back-${deck}`)) return [back];
  const cells = draft.rows.map((row) => row["art"]?.trim() ?? "");
  const fitting = cells.filter(
    (art) => art.split(/[/\\]/).at(-1)?.toLowerCase() === name.toLowerCase(),
  );
  return fitting.length ? [...new Set(fitting)] : [name];
}
