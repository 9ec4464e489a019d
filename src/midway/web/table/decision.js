// The bar under the board: what is being asked and of whom, and what a player can do about it.

import { glyph, illustrated } from "../sdk/art.js";
import { el } from "../sdk/dom.js";
import { emblem } from "../sdk/pieces.js";
import { countdown } from "../ui/clock.js";
import { button } from "../ui/forms.js";

/** @import { Happening, Snapshot } from "../protocol.js" */
/** @import { Controls } from "../ui/stage/controls.js" */
/** @import { LiveGame } from "./live-game.js" */

/**
 * @param {Snapshot} table
 * @param {boolean} handingOver
 */
export function question({ decision, seat, seats }, handingOver) {
  if (!decision) return "";
  const { name, away } = seats[decision.seat] ?? {};
  if (handingOver) return `Pass the device to ${name}.`;
  if (decision.seat === seat && !away) return `Your move. ${decision.prompt}`;
  return `Waiting for ${name}${away ? "'s stand-in" : ""}: ${decision.prompt}`;
}

/**
 * While an event is being shown.
 * @param {Happening} event
 * @param {() => void} skip
 */
export function tellingBar(event, skip) {
  const seat = event["seat"];
  return [
    el(
      "div",
      "asking",
      typeof seat === "number" && emblem(seat),
      el("p", "telling", illustrated(event.text ?? "")),
    ),
    el("div", "answers", el("div", "options"), tool("skip", "Skip", skip)),
  ];
}

/**
 * @param {LiveGame} live
 * @param {Controls} controls
 */
export function askingBar(live, controls) {
  const { decision, deadline } = controls.snapshot;
  const { shown: feed, awaited } = live.hotSeat;
  if (!decision) return [];
  const name = controls.name(decision.seat);
  const sentence = question(controls.snapshot, awaited !== null);
  // The second half of the last player's double click must not show the next one's cards.
  const take = button(
    `I am ${name}`,
    (click) => click.detail > 1 || live.hotSeat.handTo(awaited),
    "primary",
  );
  return [
    el(
      "div",
      "asking",
      emblem(decision.seat),
      el("div", "", el("p", "latest", live.stage.story.latest()), el("p", "prompt", sentence)),
      deadline !== null && countdown(deadline, feed),
    ),
    el(
      "div",
      "answers",
      el(
        "div",
        "options",
        awaited && take,
        options(controls),
        live.presence.offer(controls.snapshot),
      ),
      !controls.picked && tools(live, controls),
    ),
  ];
}

/** @param {Controls} controls */
function options(controls) {
  const { choice, piece } = controls.picked ?? {};
  if (!choice)
    return controls.leftOver.map((option) => controls.button(option, illustrated(option.label)));
  const confirm = controls.button(choice, [piece?.confirm]);
  confirm.classList.add("primary");
  return [button("Back", () => controls.pick(undefined)), confirm];
}

/**
 * @param {LiveGame} live
 * @param {Controls} controls
 */
function tools(live, { snapshot, targets }) {
  const { aids, outbox, hotSeat, stage } = live;
  const { halfMade, AIDS } = stage.game;
  const feed = hotSeat.shown;
  const cancel = halfMade?.(snapshot.view) ? halfMade : undefined;
  const odds = tool("odds", "Odds", () => live.toggleOdds());
  odds.ariaPressed = `${aids.wantsOdds}`;
  return [
    snapshot.undo &&
      tool("undo", cancel ? "Cancel" : "Undo", (click) => outbox.undo(feed, click, cancel)),
    snapshot.hints && targets.length > 1 && tool("hint", "Hint", () => live.showHint()),
    AIDS.odds && odds,
  ];
}

/**
 * @param {string} name
 * @param {string} label
 * @param {(click: MouseEvent) => unknown} act
 */
function tool(name, label, act) {
  const element = button(label, act, "tool");
  element.prepend(glyph(name));
  return element;
}
