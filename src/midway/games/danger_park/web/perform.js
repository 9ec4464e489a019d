// Showing Danger Park's events. Each changes the view just as it reports, and no further.

import { icon } from "/static/sdk/art.js";
import { el } from "/static/sdk/dom.js";
import { crowd, die, face } from "./cards.js";
import { keyOf } from "./park.js";

/** @import { Card, Facts } from "/static/sdk/types.js" */
/** @import { Crowd, Ride, View } from "./view.js" */
/** @typedef {import("/static/sdk/scene.js").Scene<View>} Scene */

export const SUSPENSE = ["roll"];

/**
 * @param {Facts} event
 * @param {Scene} scene
 */
export async function perform(event, scene) {
  const ride = rideAt(scene.view, event);
  if (ride) scene.find(keyOf(ride))?.scrollIntoView({ block: "nearest", inline: "nearest" });
  const [onRide, show] = [RIDE_SHOWS[event["kind"]], SHOWS[event["kind"]]];
  if (ride && onRide) await onRide(event, scene, ride);
  else await (show ? show(event, scene) : scene.dwell(event["seat"], 450));
}

/** @type {Record<string, (event: Facts, scene: Scene, ride: Ride) => Promise<unknown>>} */
const RIDE_SHOWS = {
  async roll({ dice, threshold, needs, failures }, scene, ride) {
    const thrown = /** @type {number[]} */ (dice).map((number) => die(number, threshold));
    const tray = [el("span", "dice", thrown), el("small", "", `needs ${needs}+`)];
    await scene.hover(tray, keyOf(ride), "throw tumbling", async (element) => {
      const tumbles = thrown.map((each, nth) => {
        const from = { translate: `${nth % 2 ? 30 : -30}px -40px`, rotate: `${360 + 90 * nth}deg` };
        return scene.animate(each, [from, { translate: "0 0", rotate: "0deg" }], 380, "ease-out");
      });
      await Promise.all(tumbles);
      element.classList.remove("tumbling");
      scene.tell();
      await Promise.all([scene.pause(failures ? 700 : 380), failures && scene.shake(keyOf(ride))]);
    });
  },
  hazard: ({ hazard, count }, scene, ride) => changeHazard(scene, ride, hazard, count),
  clean: ({ hazard, count = 1 }, scene, ride) => changeHazard(scene, ride, hazard, -count),
  arrive({ patrons }, scene, ride) {
    shift(ride.patrons, crowdOf(patrons), 1);
    scene.redraw();
    return scene.rise(["+", ...crowd(crowdOf(patrons))], keyOf(ride));
  },
  group(_, scene, ride) {
    shift(ride.patrons, { single: -5, sick: 0, group: 1 }, 1);
    scene.redraw();
    return scene.rise(icon("group"), keyOf(ride));
  },
  sick: ({ patrons }, scene, ride) => convert(scene, ride, patrons, "sick"),
  cured: ({ patrons }, scene, ride) => convert(scene, ride, patrons, "single"),
  leave({ patrons }, scene, ride) {
    shift(ride.patrons, crowdOf(patrons), -1);
    return changed(scene, ride, {});
  },
  injury({ patron, incidents }, scene, ride) {
    shift(ride.patrons, crowdOf(`1 ${patron}`), -1);
    return incident(scene, ride, incidents);
  },
  closure: (_, scene, ride) => scene.shake(keyOf(ride), 700),
  async flip({ incidents }, scene, ride) {
    await scene.flip(
      keyOf(ride),
      () => Object.assign(ride, { open: false, owner: null, brink: false, blocked: [] }),
      700,
    );
    await incident(scene, ride, incidents);
  },
  own: ({ seat }, scene, ride) => changed(scene, ride, { owner: seat }),
  block: ({ side }, scene, ride) => changed(scene, ride, { blocked: [...ride.blocked, side] }),
  unblock: ({ side }, scene, ride) =>
    changed(scene, ride, { blocked: ride.blocked.filter((each) => each !== side) }),
  ability: (_, scene, ride) => scene.pop(keyOf(ride), 450),
  toss: ({ face: number }, scene, ride) => scene.rise(die(number, 0), keyOf(ride), 700),
};

/** @type {Record<string, (event: Facts, scene: Scene) => Promise<unknown>>} */
const SHOWS = {
  async build({ ride: name, row, col, seat }, scene) {
    const { view, next } = scene;
    const built = next.rides.find((ride) => ride.name === name);
    if (!built) return;
    const hazards = built.hazard === "grey" ? {} : { [built.hazard.toLowerCase()]: 1 };
    const fresh = { row, col, owner: seat, open: true, brink: false, blocked: [], hazards };
    view.rides = view.rides.filter((ride) => keyOf(ride) !== keyOf(fresh));
    view.rides.push({ ...built, ...fresh, patrons: crowdOf("2 singles") });
    view.building = null;
    scene.redraw();
    const tile = scene.find(keyOf(fresh));
    tile?.scrollIntoView({ block: "nearest", inline: "nearest" });
    const drop = [{ scale: 1.7, opacity: 0 }, { scale: 1, opacity: 1, offset: 0.6 }, { scale: 1 }];
    await scene.animate(tile, drop, 600);
  },
  async walk({ patrons, origin_cell, goal_cell }, scene) {
    const walkers = crowdOf(patrons);
    const [from, to] = [origin_cell, goal_cell].map(
      (cell) => cell && { row: cell[0], col: cell[1] },
    );
    /** @type {(cell: Facts | null, sign: number) => void} */
    const move = (cell, sign) => {
      const ride = cell && rideAt(scene.view, cell);
      if (!cell || ride?.open) shift(ride?.patrons ?? scene.view.entrance, walkers, sign);
      scene.redraw();
    };
    move(from, -1);
    const key = (/** @type {Facts | null} */ cell) => (cell ? keyOf(cell) : "entrance");
    scene.find(key(to))?.scrollIntoView({ block: "nearest", inline: "nearest" });
    await scene.fly(crowd(walkers), key(from), key(to), 520);
    move(to, 1);
  },
  improve: ({ card, seat }, scene) => show(scene, card, seat === scene.seat ? 0 : 2000),
  strategy: (event, scene) => show(scene, event["card"], 2200).then(() => pay(1)(event, scene)),
  swap: rearrange,
  relocate: rearrange,
  earn: pay(1),
  gain: pay(1),
  claim: pay(1),
  pay: pay(-1),
  turn({ seat }, scene) {
    Object.assign(scene.view, { active: seat, phase: "build" });
    scene.redraw();
    return scene.pop(`player-${seat}`, 400);
  },
  round({ round }, scene) {
    scene.view.round = round;
    return scene.present(el("b", "headline", `Round ${round}`), 800);
  },
  offer: async () => {},
  round_end: async () => {},
  keep: async () => {},
};

/**
 * @param {View} view
 * @param {Facts} cell
 */
function rideAt(view, cell) {
  return view.rides.find((ride) => keyOf(ride) === keyOf(cell));
}

/** @param {string} words such as "1 group and 2 sick patrons" */
function crowdOf(words) {
  const count = (/** @type {string} */ kind) => Number(words.match(`(\\d+) ${kind}`)?.[1] ?? 0);
  return { single: count("single"), sick: count("sick"), group: count("group") };
}

/**
 * @param {Crowd} patrons
 * @param {Crowd} by
 * @param {number} sign
 */
function shift(patrons, by, sign) {
  for (const kind of /** @type {const} */ (["single", "sick", "group"]))
    patrons[kind] = Math.max(0, patrons[kind] + sign * by[kind]);
}

/**
 * @param {Scene} scene
 * @param {Ride} ride
 * @param {Partial<Ride>} changes
 */
function changed(scene, ride, changes) {
  Object.assign(ride, changes);
  scene.redraw();
  return scene.pop(keyOf(ride), 400);
}

/**
 * @param {Scene} scene
 * @param {Ride} ride
 * @param {string} hazard
 * @param {number} by
 */
function changeHazard(scene, ride, hazard, by) {
  const type = hazard.toLowerCase();
  ride.hazards[type] = (ride.hazards[type] ?? 0) + by;
  if (ride.hazards[type] <= 0) delete ride.hazards[type];
  scene.redraw();
  return scene.rise([by > 0 ? `+${by}` : by, icon(type)], keyOf(ride), 450);
}

/**
 * @param {Scene} scene
 * @param {Ride} ride
 * @param {number} count
 */
async function incident(scene, ride, count) {
  await scene.fly(icon("incident"), keyOf(ride), "incidents", 600);
  scene.view.incidents = count;
  scene.redraw();
  await scene.pop("incidents");
}

/**
 * @param {Scene} scene
 * @param {Ride} ride
 * @param {string} patrons
 * @param {"sick" | "single"} kind
 */
function convert(scene, ride, patrons, kind) {
  const those = crowdOf(patrons);
  shift(ride.patrons, those, -1);
  ride.patrons[kind] += those.single + those.sick + those.group;
  scene.redraw();
  return scene.rise(icon(kind), keyOf(ride));
}

/** @type {(event: Facts, scene: Scene) => Promise<void>} */
function rearrange(event, scene) {
  const { view, next } = scene;
  view.rides = view.rides.flatMap((ride) => {
    if (![event["ride"], event["partner"]].includes(ride.name))
      return event["partner"] || keyOf(ride) !== keyOf(event) ? ride : [];
    const { row, col } = next.rides.find((later) => later.name === ride.name) ?? ride;
    return { ...ride, row, col };
  });
  scene.redraw();
  return scene.pop(keyOf(event), 700);
}

/** @param {number} sign */
function pay(sign) {
  return (/** @type {Facts} */ { seat, coins }, /** @type {Scene} */ scene) => {
    const player = scene.view.players[seat];
    if (player) player.money += sign * coins;
    scene.redraw();
    return scene.rise([`${sign > 0 ? "+" : "-"}${coins}`, icon("coin")], `player-${seat}`, 600);
  };
}

/**
 * @param {Scene} scene
 * @param {string} name
 * @param {number} ms
 */
async function show(scene, name, ms) {
  /** @type {(Card | null)[]} */
  const cards = [scene.view, scene.next].flatMap((view) => [
    ...view.playing,
    ...view.revealed,
    ...view.offer.map((pair) => pair.improvement),
    ...view.players.map((player) => player.strategy),
  ]);
  const card = cards.find((each) => each?.name === name);
  if (ms) await (card ? scene.present(face(card), ms) : scene.pause(ms));
}
