// Showing the events that every game shares, and any that a game has no show for.

import { el } from "../../sdk/dom.js";

/** @import { Happening } from "../../protocol.js" */
/** @import { Scene } from "../../sdk/scene.js" */
/** @import { Game } from "../../sdk/types.js" */

/**
 * How an event is shown, if it is, and whether its outcome is told only then.
 * @param {Game} game
 * @param {Happening} event
 * @returns {{show?: Game["SHOWS"][string], suspense?: boolean}}
 */
export function showOf({ SHOWS, SUSPENSE }, { kind, text }) {
  if (kind in SHOWS) return { show: SHOWS[kind], suspense: SUSPENSE?.includes(kind) };
  if (kind === "die") return { show: roll, suspense: true };
  return text ? { show: dwell } : {};
}

/**
 * @param {{seat?: number}} event
 * @param {Scene<unknown>} scene
 */
function dwell({ seat }, scene) {
  scene.commit();
  return scene.dwell(seat, 700);
}

/**
 * @param {{seat: number, face: number}} event
 * @param {Scene<unknown>} scene
 */
function roll({ seat, face }, scene) {
  const die = el("b", `cast seat-${seat}`, "?");
  const tumble = [
    { translate: "-90px -40px", rotate: "-400deg", scale: 0.4 },
    { translate: "0 0", rotate: "0deg", scale: 1 },
  ];
  return scene.hover(die, null, "", async () => {
    await scene.animate(die, tumble, 450, "ease-out");
    die.textContent = `${face}`;
    scene.tell();
    await scene.animate(die, [{ scale: 1.2 }, { scale: 1, offset: 0.2 }, { scale: 1 }], 700);
  });
}
