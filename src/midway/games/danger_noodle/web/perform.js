// Showing Danger Noodle's events. Each changes the view just as it reports, and no further.

import { icon, picture } from "/static/sdk/art.js";
import { cardNamed } from "./cards.js";
import { GOAL } from "./hands.js";

/** @import { Facts } from "/static/sdk/types.js" */
/** @import { View } from "./view.js" */
/** @typedef {import("/static/sdk/scene.js").Scene<View>} Scene */

export const SUSPENSE = ["draw"];

const CLOSE = 8; // from so near to 30, a card keeps everyone waiting a little longer

/**
 * @param {Facts} event
 * @param {Scene} scene
 */
export async function perform(event, scene) {
  const show = SHOWS[event["kind"]];
  await (show ? show(event, scene) : scene.dwell(event["seat"], 700));
}

/** @type {Record<string, (event: Facts, scene: Scene) => Promise<unknown>>} */
const SHOWS = {
  async draw(event, scene) {
    const { view, next } = scene;
    const { seat, card: name } = event;
    const card = cardNamed(name, next) ?? null;
    const tense = Math.abs(GOAL - (view.players[seat]?.total ?? 0)) <= CLOSE;
    Object.assign(view, {
      active: seat,
      faceDown: true,
      deck: Math.max(0, view.deck - 1),
      top: view.top.slice(1),
    });
    scene.redraw();
    const dealt = [
      { translate: "-95% 0", scale: 0.55 },
      { translate: "0 0", scale: 1 },
    ];
    await scene.animate(scene.find("drawn"), dealt, 180, "ease-out");
    if (tense) await scene.shake("drawn", 550);
    await scene.flip("drawn", () => Object.assign(view, { faceDown: false, resolving: card }), 300);
    scene.tell();
    if (card?.deck !== "animal") return scene.pause(card?.text ? 1400 : 300);
    await scene.pause(seat === scene.seat ? 0 : 200);
    return carry(event, scene, "drawn", seat);
  },
  async bitten({ seat }, scene) {
    await scene.fly(
      picture(scene.view.resolving ?? { deck: "noodle" }),
      "drawn",
      `player-${seat}`,
      400,
    );
    Object.assign(scene.view.players[seat] ?? {}, { cards: [], total: 0 });
    scene.redraw();
    await scene.shake(`player-${seat}`, 700);
  },
  saved: ({ seat }, scene) => scene.rise([icon("shield"), "Saved!"], `player-${seat}`, 1100),
  shield: ({ seat }, scene) => scene.fly(icon("shield"), "drawn", `player-${seat}`),
  lose: (event, scene) => carry(event, scene, event["seat"], "discards", 700),
  take: (event, scene) => carry(event, scene, "discards", event["seat"], 700),
  pass: (event, scene) => carry(event, scene, event["other"], event["seat"], 700),
  async trade(event, scene) {
    const { seat, other = "discards", offered, offered_value } = event;
    await carry({ card: offered, value: offered_value }, scene, seat, other, 700);
    await carry(event, scene, other, seat, 700);
  },
  swap: ({ seat, other }, scene) =>
    Promise.all([
      scene.fly(icon("animal"), `player-${seat}`, `player-${other}`, 900),
      scene.fly(icon("animal"), `player-${other}`, `player-${seat}`, 900),
    ]),
};

/**
 * Moves an animal between a pile, by its key, and a hand, by its seat.
 * @param {Facts} event
 * @param {Scene} scene
 * @param {string | number} from
 * @param {string | number} to
 */
async function carry({ card: name, value }, scene, from, to, ms = 280) {
  const card = cardNamed(name, scene.view, scene.next);
  const [giver, taker] = [from, to].map((end) => scene.view.players[Number(end)]);
  const key = (/** @type {string | number} */ end) =>
    typeof end === "number" ? `player-${end}` : end;
  if (!card) return;
  if (giver) {
    giver.cards = giver.cards.toSpliced(
      giver.cards.findIndex((each) => each.name === name),
      1,
    );
    giver.total -= value;
    scene.redraw();
  }
  await scene.fly(picture(card), key(from), key(to), ms);
  if (taker) {
    taker.cards.push(card);
    taker.total += value;
    scene.redraw();
  }
}
