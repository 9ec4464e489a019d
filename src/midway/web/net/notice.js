// The line at the top of the page: a passing message, or else what is wrong with the connection.

const SHOWN_MS = 5000;

const notice = /** @type {HTMLElement} */ (document.getElementById("notice"));
const masthead = notice.parentElement;

let message = "";
let trouble = "";
let fading = 0;

/** @param {string} words */
export function notify(words) {
  message = words;
  clearTimeout(fading);
  if (words) fading = setTimeout(() => notify(""), SHOWN_MS);
  show();
}

/** @param {string} words empty once all is well */
export function warn(words) {
  if (trouble && !words) message = "";
  trouble = words;
  show();
}

/** Only what is inside an open dialog can be seen or heard. */
export function keepNoticeOnTop() {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? masthead;
  if (notice.parentElement !== top) top?.append(notice);
}

function show() {
  const words = trouble || message;
  if (notice.textContent !== words) notice.textContent = words;
}
