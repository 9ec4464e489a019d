// The bar under the board: what is being asked and of whom, and what a player can do about it.

import { glyph, illustrated } from "../sdk/art.js";
import { el } from "../sdk/dom.js";
import { emblem } from "../sdk/pieces.js";
import { countdown } from "../ui/clock.js";
import { openDialog } from "../ui/dialog.js";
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
  if (decision.seat === seat && !away) return decision.prompt;
  return `Waiting for ${name}${away ? "'s stand-in" : ""}.`;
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
      el("p", { class: "telling", "data-prompt": true }, illustrated(event.text ?? "")),
    ),
    el("div", "answers", el("div", "options"), tool("skip", "Skip", skip)),
  ];
}

/**
 * @param {LiveGame} live
 * @param {Controls} controls
 */
export function askingBar(live, controls) {
  const { decision, deadline, sandbox } = controls.snapshot;
  const { shown: feed, awaited } = live.hotSeat;
  if (!decision) return [];
  const name = controls.name(decision.seat);
  const sentence = question(controls.snapshot, awaited !== null);
  const remark = sandbox?.begun === false ? sandbox.advice : live.stage.game.remark?.(controls);
  const gone = live.presence.gone(controls.snapshot);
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
      el(
        "div",
        "",
        el(
          "p",
          { class: "prompt", "data-prompt": true },
          gone ? `Waiting for ${name}, who is not here.` : sentence,
        ),
        !awaited && sentence !== decision.prompt && el("p", "asked", `Asked: ${decision.prompt}`),
        remark && el("p", "asked", remark),
      ),
      deadline !== null && countdown(deadline, feed),
    ),
    el(
      "div",
      "answers",
      el(
        "div",
        "options scroller",
        awaited && take,
        options(live, controls),
        live.presence.offer(controls.snapshot),
        live.sandbox ? live.sandbox.offer(controls.snapshot) : live.claims.offer(controls.snapshot),
      ),
      !controls.picked && !sandbox?.outcomes.length && tools(live, controls),
    ),
  ];
}

/**
 * @param {LiveGame} live
 * @param {Controls} controls
 */
function options(live, controls) {
  const { picked, choices, snapshot } = controls;
  if (picked) {
    const confirm = controls.button(
      picked.first,
      [picked.piece.confirm ?? "Choose it"],
      picked.moves,
    );
    confirm.classList.add("primary");
    const back = button("Back", () => live.pick([]));
    back.setAttribute("aria-keyshortcuts", "ESCAPE");
    return [back, confirm];
  }
  if (live.outbox.waiting(snapshot)) return [el("small", "quiet remark sending", "Sending ...")];
  const label = choices > 0 && snapshot.decision?.shortcut?.label;
  const plain = controls.leftOver.map((each) => controls.plain(each));
  const shortcut = label && button(label, () => live.takeShortcut(), "primary shortcut");
  const bare = choices > 0 && !shortcut && !plain.length;
  return [...plain, shortcut, bare && el("small", "quiet remark", "Choose one that glows.")];
}

/**
 * @param {LiveGame} live
 * @param {Controls} controls
 */
function tools(live, { snapshot, choices }) {
  const { aids, outbox, hotSeat, stage } = live;
  const { halfMade, ODDS } = stage.game;
  const feed = hotSeat.shown;
  const cancel = halfMade?.(snapshot.view) ? halfMade : undefined;
  const odds = tool("odds", "Odds", () => live.toggleOdds());
  odds.ariaPressed = `${aids.wantsOdds}`;
  return [
    snapshot.undo &&
      tool("undo", cancel ? "Cancel" : "Undo", (click) => outbox.undo(feed, click, cancel)),
    snapshot.hints && choices > 1 && tool("hint", "Hint", () => live.showHint()),
    ODDS && odds,
    lookTool(live, snapshot),
  ];
}

/**
 * On a shared device, for seeing your own secrets while someone else is asked.
 * @param {LiveGame} live
 * @param {Snapshot} table
 */
function lookTool({ hotSeat }, { seat, seats }) {
  if (hotSeat.looking) return tool("look", "Hide", () => hotSeat.handTo(null));
  if (hotSeat.players.length < 2 || seat !== null) return null;
  return tool("look", "Look", () => {
    const choices = hotSeat.players.map((player) =>
      button(`Show ${seats[player.seat ?? -1]?.name}'s cards`, (click) => {
        if (click.detail < 2) (dialog.close(), hotSeat.handTo(player));
      }),
    );
    /** @type {HTMLDialogElement} */
    const dialog = openDialog("Who is looking?", el("div", "row", choices));
  });
}

/**
 * @param {string} name of its icon, whose first letter is its key
 * @param {string} label
 * @param {(click: MouseEvent) => unknown} act
 */
function tool(name, label, act) {
  const element = button(label, act, "tool");
  element.prepend(glyph(name));
  element.setAttribute("aria-keyshortcuts", name.charAt(0).toUpperCase());
  return element;
}
