// Web Push: being told that it is your move while no page is open.

import { call } from "./api.js";

/** @import { PushOffer } from "../protocol.js" */

export function pushing() {
  return localStorage.getItem("pushing") === "on";
}

/** Says whether it worked. It is done again on each visit, since a subscription may change. */
export async function subscribe() {
  try {
    /** @type {PushOffer} */
    const { key } = await call("/push");
    if (!key) throw new Error("This server sends none.");
    await navigator.serviceWorker.register("/worker.js");
    const { pushManager } = await navigator.serviceWorker.ready;
    const wanted = { userVisibleOnly: true, applicationServerKey: key };
    const subscription = await pushManager.subscribe(wanted).catch(async () => {
      await (await pushManager.getSubscription())?.unsubscribe(); // it is under another key
      return pushManager.subscribe(wanted);
    });
    await call("/me/subscribe", subscription.toJSON());
    localStorage.setItem("pushing", "on");
  } catch {
    localStorage.removeItem("pushing");
  }
  return pushing();
}

export async function unsubscribe() {
  if (!pushing()) return;
  await call("/me/unsubscribe", {});
  localStorage.removeItem("pushing");
}

/** @param {string} table whose notifications are of no more use */
export async function dismiss(table) {
  const worker = await navigator.serviceWorker?.getRegistration();
  for (const each of (await worker?.getNotifications?.({ tag: table })) ?? []) each.close();
}
