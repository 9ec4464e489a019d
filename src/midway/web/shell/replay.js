// Watching a finished game, through any seat's eyes.

import { el, fill } from "../shared/dom.js";
import { call, insist } from "./api.js";
import { openDialog } from "./dialog.js";
import { button, field, select } from "./forms.js";
import { reviewOf } from "./review.js";
import { loadGame, Stage } from "./stage.js";
import { standings } from "./standings.js";

/** @import { Frame, Happening, Snapshot } from "../protocol.js" */

const STEP_MS = 800;

/**
 * @param {HTMLElement} page
 * @param {string} id
 */
export async function showReplay(page, id) {
  /** @type {[Snapshot, Frame]} */
  const [end, first] = await Promise.all([call(`/tables/${id}`), call(`/tables/${id}/replay`)]);
  const stage = new Stage(await loadGame(end.game));
  /** @type {[string, string][]} */
  const seats = end.seats.map(({ name }, seat) => [`${seat}`, name]);
  const eyes = select("seat", [["", "A spectator"], ...seats], "");
  const scrubber = el("input", { type: "range", min: 1, max: first.steps, value: 1 });
  const place = el("output");
  const position = el("div");
  const toggle = button("Play", () => play(!playing), "primary");
  let shown = { step: 0, seat: "" };
  /** @type {Happening[]} */
  let events = [];
  let playing = 0;
  let loading = false;

  /** Fetches one frame at a time, until it shows what the controls ask for. */
  async function settle() {
    if (loading) return;
    loading = true;
    while (shown.step !== scrubber.valueAsNumber || shown.seat !== eyes.value) {
      const wanted = { step: scrubber.valueAsNumber, seat: eyes.value };
      const since = wanted.seat === shown.seat ? Math.min(shown.step, wanted.step) : 0;
      const query = `step=${wanted.step}&since=${since}${wanted.seat && `&seat=${wanted.seat}`}`;
      /** @type {Frame} */
      const frame = await insist(`/tables/${id}/replay?${query}`);
      events = [...events.filter((event) => event.revision <= since), ...frame.events];
      shown = wanted;
      draw(frame);
    }
    loading = false;
  }

  /** @param {Frame} frame */
  function draw(frame) {
    const table = stage.draw(frame, events);
    const { decision } = frame;
    place.textContent = `Step ${frame.revision} of ${frame.steps}`;
    fill(
      position,
      standings(table, stage.game) ?? [
        el("p", "latest", stage.story.latest()),
        decision && el("p", "prompt", `${table.name(decision.seat)}: ${decision.prompt}`),
      ],
    );
  }

  /** @param {number} step */
  function go(step) {
    scrubber.valueAsNumber = step;
    if (step >= first.steps) play(false);
    settle();
  }

  /** @param {boolean} on */
  function play(on) {
    clearInterval(playing);
    if (on && scrubber.valueAsNumber === first.steps) go(1);
    playing = on ? setInterval(() => go(scrubber.valueAsNumber + 1), STEP_MS) : 0;
    toggle.textContent = on ? "Pause" : "Play";
  }

  function review() {
    const dialog = openDialog(
      "Review",
      reviewOf(id, end, (step, seat) => {
        dialog.close();
        eyes.value = `${seat}`;
        play(false);
        go(step);
      }),
    );
  }

  scrubber.ariaLabel = "Step";
  scrubber.addEventListener("input", settle);
  eyes.addEventListener("change", settle);
  fill(
    stage.panel,
    el(
      "div",
      "row",
      button("Back", () => go(scrubber.valueAsNumber - 1)),
      toggle,
      button("Next", () => go(scrubber.valueAsNumber + 1)),
      end.result && button("Review", review),
    ),
    el("div", "scrubber", scrubber, place),
    position,
    field("Seen by", eyes),
  );
  document.title = `Replay - ${end.title}`;
  await settle();
  fill(page, stage.element);
}
