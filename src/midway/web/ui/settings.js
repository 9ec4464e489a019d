// What a player prefers, on this device.

import { el } from "../sdk/dom.js";
import { stillness } from "../sdk/scene.js";
import { field, select } from "./forms.js";
import { notify } from "../net/notice.js";
import { subscribe, unsubscribe } from "../net/push.js";

const SPEEDS = { slow: 0.6, normal: 1, fast: 2.2, instant: Infinity };
const NOT_ALLOWED =
  "This browser does not allow notifications here. On an iPhone, add Midway to the Home Screen first.";

/** @param {string} name */
function setting(name) {
  try {
    return localStorage.getItem(name) ?? "";
  } catch {
    return ""; // storage is blocked, which the workshop can do without
  }
}

function speedName() {
  const chosen = setting("speed") || (stillness.matches ? "instant" : "normal");
  return /** @type {keyof typeof SPEEDS} */ (chosen in SPEEDS ? chosen : "normal");
}

export const settings = {
  speed: () => SPEEDS[speedName()],
  asksEverything: () => setting("routine") === "ask",
  sound: () => setting("sound") === "on",
  notification: () => setting("notification") === "on",
};

export function settingsFields() {
  /** @type {(name: string, label: string, choices: Record<string, string>, chosen?: string) => HTMLElement} */
  const choice = (name, label, choices, chosen = setting(name)) => {
    const control = select(name, Object.entries(choices), chosen);
    control.addEventListener("change", async () => {
      if (name === "notification" && !control.value) await unsubscribe();
      else if (name === "notification" && !(await turnOnNotifications())) control.value = "";
      localStorage.setItem(name, control.value);
      document.documentElement.dataset["theme"] = setting("theme");
    });
    return field(label, control);
  };
  const speeds = { slow: "Slow", normal: "Normal", fast: "Fast", instant: "Instant" };
  return el(
    "div",
    "fields",
    choice("speed", "Speed", speeds, speedName()),
    choice("theme", "Theme", { "": "As the device", light: "Light", dark: "Dark" }),
    choice("routine", "Routine questions", { "": "Skip them", ask: "Ask me" }),
    choice("sound", "Sound on your move", { "": "Off", on: "On" }),
    choice("notification", "Notify on your move", { "": "Off", on: "On" }),
  );
}

/** Whether they are possible here, and the player has not yet said yes or no. */
export function mayOfferNotifications() {
  const undecided = localStorage.getItem("notification") === null;
  return (
    undecided &&
    isSecureContext &&
    window.Notification?.permission !== "denied" &&
    "Notification" in window
  );
}

export async function turnOnNotifications() {
  const allowed =
    "Notification" in window && (await Notification.requestPermission()) === "granted";
  localStorage.setItem("notification", allowed ? "on" : "");
  if (!allowed) notify(isSecureContext ? NOT_ALLOWED : "Notifications need an HTTPS address.");
  else if (!(await subscribe())) notify("You will be notified only while this page is open.");
  return allowed;
}
