// Showing Danger Park's events.

import { icon } from "/static/sdk/art.js";
import { el } from "/static/sdk/dom.js";
import { crowd, die, face } from "./cards.js";
import { keyOf } from "./park.js";

/** @import { Event, View } from "./facts.js" */
/** @import { Child } from "/static/sdk/dom.js" */
/** @typedef {import("/static/sdk/scene.js").Scene<View>} Scene */
/** @typedef {{row: number, col: number}} Cell */

export const SUSPENSE = ["roll"];

/** @type {import("/static/sdk/types.js").Shows<Event, View>} */
export const SHOWS = {
  async roll(event, scene) {
    const key = seen(event, scene);
    const thrown = event.dice.map((number) => die(number, event.threshold, event.turned));
    const tray = [el("span", "dice", thrown), el("small", "", `needs ${event.needs}+`)];
    await scene.hover(tray, key, "throw tumbling", async (element) => {
      const tumbles = thrown.map((each, nth) => {
        const from = { translate: `${nth % 2 ? 30 : -30}px -40px`, rotate: `${360 + 90 * nth}deg` };
        return scene.animate(each, [from, { translate: "0 0", rotate: "0deg" }], 380, "ease-out");
      });
      await Promise.all(tumbles);
      element.classList.remove("tumbling");
      scene.tell();
      await (event.failures ? Promise.all([scene.pause(700), scene.shake(key)]) : scene.pause(380));
    });
  },
  stand(event, scene) {
    scene.commit();
    const drop = [{ scale: 1.7, opacity: 0 }, { scale: 1, opacity: 1, offset: 0.6 }, { scale: 1 }];
    return scene.animate(scene.find(seen(event, scene)), drop, 600);
  },
  async walk({ crowd: walkers, origin_cell, goal_cell }, scene) {
    const key = (/** @type {[number, number] | null} */ cell) =>
      cell ? keyOf({ row: cell[0], col: cell[1] }) : "entrance";
    scene.bringIntoView(key(goal_cell));
    await scene.fly(crowd(walkers), key(origin_cell), key(goal_cell), 520);
  },
  hazard: (event, scene) => rise(event, scene, [`+${event.count}`, icon(event.hazard)], 450),
  clean: (event, scene) => rise(event, scene, [-event.count, icon(event.hazard)], 450),
  arrive: (event, scene) => rise(event, scene, ["+", ...crowd(event.crowd)]),
  group: (event, scene) => rise(event, scene, [icon("group")]),
  sick: (event, scene) => rise(event, scene, [icon("sick")]),
  cured: (event, scene) => rise(event, scene, [icon("single")]),
  toss: (event, scene) => rise(event, scene, [die(event.face, 0)], 700),
  injury: incident,
  closure: (event, scene) => scene.shake(seen(event, scene), 700),
  async flip(event, scene) {
    await scene.flip(seen(event, scene), scene.commit, 700);
    await incident(event, scene);
  },
  leave: changed,
  own: changed,
  block: changed,
  unblock: changed,
  ability: changed,
  immune: changed,
  trapped: changed,
  swap: changed,
  relocate: changed,
  improve: ({ card, seat }, scene) =>
    seat === scene.seat || scene.present(face(scene.cards.named(card)), 2000),
  async strategy(event, scene) {
    await scene.present(face(scene.cards.named(event.card)), 2200);
    await paid("+")(event, scene);
  },
  earn: paid("+"),
  gain: paid("+"),
  claim: paid("+"),
  pay: paid("-"),
  turn: ({ seat }, scene) => (scene.commit(), scene.pop(`player-${seat}`, 400)),
  round: ({ round }, scene) => scene.present(el("b", "headline", `Round ${round}`), 800),
  build() {},
  offer() {},
  round_end() {},
  keep() {},
  first: dwell,
  open: dwell,
  reveal: dwell,
  line: dwell,
  reroll: dwell,
  queue: dwell,
  insure: dwell,
  win: dwell,
  overload: dwell,
  show: dwell,
  untold: dwell,
};

/**
 * @param {{text: string, seat?: number}} event
 * @param {Scene} scene
 */
function dwell({ seat }, scene) {
  scene.commit();
  return scene.dwell(seat, 450);
}

/**
 * Brings a ride into view, and returns its key.
 * @param {Cell} cell
 * @param {Scene} scene
 */
function seen(cell, scene) {
  scene.bringIntoView(keyOf(cell));
  return keyOf(cell);
}

/**
 * @param {Cell} cell
 * @param {Scene} scene
 */
function changed(cell, scene) {
  scene.commit();
  return scene.pop(seen(cell, scene), 450);
}

/**
 * @param {Cell} cell
 * @param {Scene} scene
 * @param {Child[]} shown
 */
function rise(cell, scene, shown, ms = 550) {
  scene.commit();
  return scene.rise(shown, seen(cell, scene), ms);
}

/**
 * @param {Cell} cell
 * @param {Scene} scene
 */
async function incident(cell, scene) {
  await scene.fly(icon("incident"), seen(cell, scene), "incidents", 600);
  scene.commit();
  await scene.pop("incidents");
}

/** @param {string} sign */
function paid(sign) {
  return (/** @type {{seat: number, coins: number}} */ event, /** @type {Scene} */ scene) => {
    scene.commit();
    return scene.rise([sign + event.coins, icon("coin")], `player-${event.seat}`, 600);
  };
}
