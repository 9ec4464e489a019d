// Showing Parkscape's events.

import { icon } from "/static/sdk/art.js";
import { el } from "/static/sdk/dom.js";
import { face } from "./cards.js";

/** @import { Event, View } from "./facts.js" */
/** @typedef {import("/static/sdk/scene.js").Scene<View>} Scene */

/** @type {import("/static/sdk/types.js").Shows<Event, View>} */
export const SHOWS = {
  async buy({ park, seat, slot }, scene) {
    await carry(scene, park, `market ${park}`, `player-${seat}`, 500);
    await changed(scene, slot);
  },
  visit: place,
  upgrade: place,
  async move({ card, origin_slot, slot }, scene) {
    await carry(scene, card, `park ${origin_slot}`, `park ${slot}`, 700);
    await changed(scene, slot);
  },
  async evict({ slot }, scene) {
    scene.bringIntoView(`park ${slot}`);
    await scene.shake(`park ${slot}`, 700);
    await changed(scene, slot);
  },
  block: ({ slot }, scene) => swing(scene, slot, "-25deg"),
  unblock: ({ slot }, scene) => swing(scene, slot, "25deg"),
  play: ({ card, seat }, scene) =>
    seat === scene.seat || scene.present(face(scene.cards.named(card)), 2000),
  event: ({ card }, scene) => scene.present(face(scene.cards.named(card)), 2200),
  pay: ({ card, seat }, scene) =>
    carry(scene, card, from(scene, seat), "deck", seat === scene.seat ? 120 : 350),
  discard: ({ card, seat }, scene) => carry(scene, card, from(scene, seat), "deck", 600),
  recover: ({ card, seat }, scene) => carry(scene, card, "deck", from(scene, seat), 700),
  draw: ({ seat }, scene) => scene.fly(icon("card"), "deck", from(scene, seat), 400),
  steal: ({ seat, other }, scene) =>
    scene.fly(icon("card"), `player-${other}`, `player-${seat}`, 900),
  boost: ({ seat }, scene) => scene.rise(["+1", icon("action")], `player-${seat}`),
  turn: ({ seat }, scene) => (scene.commit(), scene.pop(`player-${seat}`, 350)),
  final_round: (_, scene) => scene.present(el("b", "headline", "Final round"), 1400),
  market() {},
  first: dwell,
  text: dwell,
  active: dwell,
  actions: dwell,
  spy: dwell,
  empty: dwell,
  refresh: dwell,
  win: dwell,
  overload: dwell,
  untold: dwell,
};

/**
 * @param {{text: string, seat?: number}} event
 * @param {Scene} scene
 */
function dwell({ seat }, scene) {
  scene.commit();
  return scene.dwell(seat, 600);
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
function from(scene, seat) {
  return seat === scene.seat ? "fan" : `player-${seat}`;
}

/**
 * @param {{card: string, seat: number, slot: number}} event
 * @param {Scene} scene
 */
async function place({ card, seat, slot }, scene) {
  scene.bringIntoView(`park ${slot}`);
  await carry(scene, card, from(scene, seat), `park ${slot}`, seat === scene.seat ? 350 : 700);
  await changed(scene, slot);
}

/**
 * @param {Scene} scene
 * @param {number} slot
 * @param {string} rotate
 */
async function swing(scene, slot, rotate) {
  await changed(scene, slot, 0);
  await scene.animate(scene.find(`park ${slot}`), [{ rotate }, { rotate: "0deg" }], 700);
}

/**
 * @param {Scene} scene
 * @param {number} slot
 */
function changed(scene, slot, ms = 280) {
  scene.commit();
  scene.bringIntoView(`park ${slot}`);
  return scene.pop(`park ${slot}`, ms);
}

/**
 * @param {Scene} scene
 * @param {string} name
 * @param {string} start
 * @param {string} end
 * @param {number} ms
 */
function carry(scene, name, start, end, ms) {
  return scene.fly(face(scene.cards.named(name)), start, end, ms);
}
