// Which of the browsers in package.json lack a feature, by MDN's data.

import { createRequire } from "node:module";
import browserslist from "browserslist";

export const mdn = createRequire(import.meta.url)("@mdn/browser-compat-data");

const MDN_NAMES = { ios_saf: "safari_ios", samsung: "samsunginternet_android" };

/** What we use although some of them lack it, and why that does no harm. */
const EXCUSED = {
  "api.Navigator.share": "its button is shown only where it exists",
  "api.Navigator.vibrate": "it is called only where it exists",
  "api.Navigator.wakeLock": "it is called only where it exists",
  "api.PushManager": "the setting says so where subscribing fails",
  "api.PushSubscription": "the same",
  "api.ServiceWorkerRegistration.getNotifications": "it is called only where it exists",
  "api.WakeLock": "it is called only where it exists",
  "api.Notification": "the setting says so where it does not exist",
  "css.properties.contain-intrinsic-size": "it only makes long lists quicker",
  "css.properties.content-visibility": "it only makes long lists quicker",
  "css.properties.cursor": "a phone has none",
  "css.properties.mask-composite": "the prefixed name stands beside it",
  "css.properties.mask-image": "the prefixed name stands beside it",
  "css.properties.resize": "it is only turned off",
  "css.properties.scrollbar-width": "the usual width will do",
  "css.properties.user-select": "the prefixed name stands beside it",
  "css.properties.zoom": "without it, a television's cards are only smaller",
};

const oldest = {};
for (const each of browserslist()) {
  const [name, versions] = each.split(" ");
  oldest[name] = Math.min(parseFloat(versions), oldest[name] ?? Infinity);
}

/** The first of these dotted paths that MDN knows. */
export function known(...paths) {
  return paths.find(supportOf);
}

function supportOf(path) {
  return path.split(".").reduce((within, name) => within?.[name], mdn)?.__compat?.support;
}

export function lacking(path) {
  const prefixed = /\.-(moz|webkit)-/.test(path); // and so meant for some browsers only
  if (prefixed || Object.keys(EXCUSED).some((each) => `${path}.`.startsWith(`${each}.`))) return [];
  const support = supportOf(path);
  return Object.entries(oldest)
    .filter(([name, version]) => ![support[MDN_NAMES[name] ?? name]].flat().some(covers(version)))
    .map((browser) => browser.join(" "));
}

/** What MDN calls a partial implementation counts, since most are quirks that every version has. */
function covers(version) {
  const by = (release) => release && parseFloat(release.replace("≤", "")) <= version;
  return ({ version_added, version_removed, flags, prefix, alternative_name }) =>
    by(version_added) && !by(version_removed) && !(flags || prefix || alternative_name);
}
