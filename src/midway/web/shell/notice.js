/**
 * Shows a message at the top of the page, or with none takes it away.
 * @param {string} [message]
 */
export function notify(message = "") {
  const notice = document.getElementById("notice");
  if (notice) notice.textContent = message;
}
