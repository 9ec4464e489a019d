// Saying that it is your move: in the tab's title and, if you like, by a chime and a notification.

import { dismiss, pushing } from "../net/push.js";
import { button } from "../ui/forms.js";
import { mayOfferNotifications, settings, turnOnNotifications } from "../ui/settings.js";

/** @import { Snapshot } from "../protocol.js" */

const CHIME_HZ = [660, 880];

/** @type {AudioContext | undefined} */
let audio;
/** @type {Notification | undefined} */
let shown;
let wasMine = true; // nothing sounds for the position that the page opens on

// A browser lets a page make sound only once the player has touched it.
addEventListener("click", () => settings.sound() && (audio ??= new AudioContext()).resume());

/** @param {() => void} decided */
export function notifyButton(decided) {
  const turnOn = () => turnOnNotifications().then(decided);
  return mayOfferNotifications() && button("Notify me of my moves", turnOn);
}

/**
 * @param {string} id
 * @param {Snapshot} table
 */
export function announceMove(id, { title, decision }) {
  const mine = Boolean(decision?.options.length);
  document.title = `${mine ? "Your move - " : ""}${title}`;
  if (!mine) shown?.close();
  if (!mine && wasMine && pushing()) dismiss(id);
  if (mine && !wasMine) {
    if (settings.sound()) chime();
    try {
      if (settings.notification() && document.hidden && !pushing())
        shown = new Notification(document.title, { body: decision?.prompt ?? "" });
    } catch {
      navigator.vibrate?.(200); // Android gives notifications only to a service worker
    }
  }
  wasMine = mine;
}

function chime() {
  if (!audio) return;
  for (const [nth, frequency] of CHIME_HZ.entries()) {
    const at = audio.currentTime + nth * 0.12;
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.15, at).exponentialRampToValueAtTime(0.001, at + 0.4);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + 0.4);
  }
}
