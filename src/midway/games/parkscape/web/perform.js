// Showing Parkscape's events. Each changes the view just as it reports, and no further.

import { icon } from "/static/sdk/art.js";
import { el } from "/static/sdk/dom.js";
import { cardNamed, face } from "./cards.js";

/** @import { Facts } from "/static/sdk/types.js" */
/** @import { View } from "./view.js" */
/** @typedef {import("/static/sdk/scene.js").Scene<View>} Scene */

/**
 * @param {Facts} event
 * @param {Scene} scene
 */
export async function perform(event, scene) {
  const show = SHOWS[event["kind"]];
  scene.find(`park ${event["slot"]}`)?.scrollIntoView({ block: "nearest" });
  await (show ? show(event, scene) : scene.dwell(event["seat"], 600));
}

/** @type {Record<string, (event: Facts, scene: Scene) => Promise<unknown>>} */
const SHOWS = {
  async buy({ park: name, seat, slot }, scene) {
    const { view } = scene;
    await carry(scene, name, `market ${name}`, `player-${seat}`, 500);
    view.market = view.market.filter((park) => park.name !== name);
    view.paying = null;
    await settle(scene, seat, slot);
  },
  visit: place,
  upgrade: place,
  move: ({ other, slot }, scene) => settle(scene, other, slot, 800),
  evict: ({ other, slot }, scene) =>
    scene.shake(`park ${slot}`, 700).then(() => settle(scene, other, slot)),
  block: (event, scene) => swing(event, scene, "-90deg"),
  unblock: (event, scene) => swing(event, scene, "90deg"),
  play: ({ card, seat }, scene) => present(scene, card, seat === scene.seat ? 0 : 2000),
  async event({ card }, scene) {
    await present(scene, card, 2200);
    scene.view.event = cardNamed(card, scene.next) ?? null;
    scene.redraw();
  },
  pay: ({ card, seat }, scene) =>
    carry(scene, card, from(scene, seat), "deck", seat === scene.seat ? 120 : 350),
  discard: ({ card, seat }, scene) => carry(scene, card, from(scene, seat), "deck", 600),
  recover: ({ card, seat }, scene) => carry(scene, card, "deck", from(scene, seat), 700),
  draw: ({ seat }, scene) => scene.fly(icon("card"), "deck", from(scene, seat), 400),
  steal: ({ seat, other }, scene) =>
    scene.fly(icon("card"), `player-${other}`, `player-${seat}`, 900),
  boost: ({ seat }, scene) => scene.rise(["+1", icon("action")], `player-${seat}`),
  turn({ seat }, scene) {
    scene.view.active = seat;
    scene.redraw();
    return scene.pop(`player-${seat}`, 350);
  },
  final_round: (_, scene) => scene.present(el("b", "headline", "Final round"), 1400),
  market: async () => {},
};

/**
 * @param {Scene} scene
 * @param {number} seat
 */
function from(scene, seat) {
  return seat === scene.seat ? "fan" : `player-${seat}`;
}

/**
 * @param {Facts} event
 * @param {Scene} scene
 */
async function place({ card, seat, slot }, scene) {
  await carry(scene, card, from(scene, seat), `park ${slot}`, seat === scene.seat ? 350 : 700);
  await settle(scene, seat, slot);
}

/**
 * @param {Facts} event
 * @param {Scene} scene
 * @param {string} rotate
 */
async function swing({ other, slot }, scene, rotate) {
  await settle(scene, other, slot, 0);
  await scene.animate(scene.find(`park ${slot}`), [{ rotate }, { rotate: "0deg" }], 700);
}

/**
 * Shows a player's park as it ends up.
 * @param {Scene} scene
 * @param {number} seat
 * @param {number} slot
 */
function settle(scene, seat, slot, ms = 280) {
  const [player, later] = [scene.view.players[seat], scene.next.players[seat]];
  if (player && later) {
    const now = later.parks.filter((park) => park.slot === slot);
    player.parks = [...player.parks.filter((park) => park.slot !== slot), ...now].sort(
      (a, b) => a.slot - b.slot,
    );
    player.score = later.score;
  }
  scene.redraw();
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
  const card = cardNamed(name, scene.view, scene.next);
  return scene.fly(card ? face(card) : icon("card"), start, end, ms);
}

/**
 * @param {Scene} scene
 * @param {string} name
 * @param {number} ms
 */
async function present(scene, name, ms) {
  const card = cardNamed(name, scene.next);
  if (card && ms) await scene.present(face(card), ms);
}
