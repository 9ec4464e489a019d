// Showing Danger Noodle's events.

import { icon, picture } from "/static/sdk/art.js";

/** @import { Event } from "./facts.js" */
/** @import { Shown } from "./board.js" */
/** @typedef {import("/static/sdk/scene.js").Scene<Shown>} Scene */

export const SUSPENSE = ["draw"];

const CLOSE = 8; // from so near to the goal, a card keeps everyone waiting a little longer

/** @type {import("/static/sdk/types.js").Shows<Event, Shown>} */
export const SHOWS = {
  async draw({ seat, card: name }, scene) {
    const { view } = scene;
    const card = scene.cards.named(name);
    const tense = Math.abs(view.goal - (view.players[seat]?.total ?? 0)) <= CLOSE;
    view.faceDown = true;
    scene.redraw();
    const dealt = [
      { translate: "-95% 0", scale: 0.55 },
      { translate: "0 0", scale: 1 },
    ];
    await scene.animate(scene.find("drawn"), dealt, 180, "ease-out");
    if (tense) await scene.shake("drawn", 550);
    await scene.flip("drawn", () => ((view.faceDown = false), scene.redraw()), 300);
    scene.tell();
    if (card.deck !== "animal") return scene.pause(card.text ? 1400 : 300);
    await scene.pause(seat === scene.seat ? 0 : 200);
    return scene.fly(picture(card), "drawn", `player-${seat}`, 280);
  },
  async bitten({ seat }, scene) {
    const snake = picture(scene.view.resolving ?? { deck: "noodle" });
    await scene.fly(snake, "drawn", `player-${seat}`, 400);
    scene.commit();
    await scene.shake(`player-${seat}`, 700);
  },
  async bust({ seat }, scene) {
    await scene.shake(`player-${seat}`, 700);
    scene.commit();
    await scene.fly(icon("animal"), `player-${seat}`, "discards", 700);
  },
  saved: ({ seat }, scene) => scene.rise([icon("shield"), "Saved!"], `player-${seat}`, 1100),
  shield: ({ seat }, scene) => scene.fly(icon("shield"), "drawn", `player-${seat}`),
  lose: ({ card, seat }, scene) => carry(scene, card, seat, undefined),
  take: ({ card, seat }, scene) => carry(scene, card, undefined, seat),
  pass: ({ card, seat, other }, scene) => carry(scene, card, other, seat),
  trade: ({ card, offered, seat, other }, scene) =>
    Promise.all([carry(scene, offered, seat, other), carry(scene, card, other, seat)]),
  swap: ({ seat, other }, scene) =>
    Promise.all([
      scene.fly(icon("animal"), `player-${seat}`, `player-${other}`, 900),
      scene.fly(icon("animal"), `player-${other}`, `player-${seat}`, 900),
    ]),
  first: dwell,
  stop: dwell,
  peek: dwell,
  mix: dwell,
  shuffle: dwell,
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
  return scene.dwell(seat, 700);
}

/**
 * @param {Scene} scene
 * @param {string} name
 * @param {number | undefined} from a seat, or none for the discards
 * @param {number | undefined} to
 */
function carry(scene, name, from, to) {
  const key = (/** @type {number | undefined} */ seat) =>
    seat === undefined ? "discards" : `player-${seat}`;
  return scene.fly(picture(scene.cards.named(name)), key(from), key(to), 700);
}
