// What a player prefers, on this device.

import { el } from "../sdk/dom.js";
import { stillness } from "../sdk/scene.js";
import { field, select } from "./forms.js";
import { notify } from "../net/notice.js";

const SPEEDS = { slow: 0.6, normal: 1, fast: 2.2, instant: Infinity };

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
      if (name === "notification" && control.value && !(await mayNotify())) control.value = "";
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

async function mayNotify() {
  const allowed =
    "Notification" in window && (await Notification.requestPermission()) === "granted";
  if (!allowed) notify("This browser does not allow notifications from this page.");
  return allowed;
}
