// The service worker. It only shows pushes, and caches nothing, so no page is ever stale.

const worker = /** @type {any} */ (self); // its types cannot stand beside a page's

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("push", (/** @type {any} */ event) => {
  const { title, body, table } = event.data.json();
  const how = { body, tag: table, renotify: true, icon: "/static/icon-192.png" };
  event.waitUntil(worker.registration.showNotification(title, how));
});

worker.addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(goTo(`${location.origin}/tables/${event.notification.tag}`));
});

/** @param {string} url */
async function goTo(url) {
  /** @type {{url: string, focus: () => Promise<unknown>}[]} */
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  return pages.find((page) => page.url === url)?.focus() ?? worker.clients.openWindow(url);
}
