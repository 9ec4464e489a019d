// Watching a finished game, through any seat's eyes.

import { Catalogue } from "../sdk/catalogue.js";
import { el, fill, percent } from "../sdk/dom.js";
import { call, insist } from "../net/api.js";
import { openDialog } from "../ui/dialog.js";
import { button, field, iconButton, select } from "../ui/forms.js";
import { loadGame, loadStyles } from "../ui/games.js";
import { chart, fetchReview, playOn, reviewed, why } from "./review.js";
import { settings, settingsFields } from "../ui/settings.js";
import { Stage } from "../ui/stage/stage.js";
import { verdict } from "../ui/stage/standings.js";

/** @import { Cards, Frame, Mistake, Snapshot } from "../protocol.js" */

const BREATH_MS = 350; // between steps, while playing

/**
 * @param {HTMLElement} page
 * @param {string} id
 */
export async function showReplay(page, id) {
  /** @type {[Snapshot, Frame, Cards, unknown]} */
  const [end, { steps }, { cards }] = await Promise.all([
    call(`/tables/${id}`),
    call(`/tables/${id}/replay`),
    call(`/tables/${id}/cards`),
    loadStyles("replay/replay.css"),
  ]);
  const openMenu = () => openDialog("Replay", field("Seen by", eyes), settingsFields());
  const stage = new Stage(
    await loadGame(end.game),
    new Catalogue(/** @type {any[]} */ (cards)),
    id,
    end.title,
    openMenu,
  );
  /** @type {[string, string][]} */
  const seats = end.seats.map(({ name }, seat) => [`${seat}`, name]);
  // The place is kept in the address, so that Back, a reload and a link all return to it.
  const kept = new URLSearchParams(location.hash.slice(1));
  const viewer = seats.find(([seat]) => seat === kept.get("eyes"))?.[0] ?? "";
  const eyes = select("seat", [["", "A spectator"], ...seats], viewer);
  const scrubber = el("input", {
    type: "range",
    min: 1,
    max: steps,
    value: Number(kept.get("step")) || 1,
    "aria-label": "Step",
  });
  const [place, caption] = [
    el("output", "latest"),
    el("p", { class: "telling", "data-prompt": true }),
  ];
  const graph = el(
    "div",
    "graph",
    end.result && el("small", "quiet", "Working out the chances ..."),
  );
  const toggle = button("Play", () => play(!playing), "primary");
  let shown = { step: 0, seat: "" };
  /** @type {Mistake | undefined} the one that the review last showed */
  let marked;
  let playing = false;
  let loading = false;

  /** Fetches one frame at a time, until it shows what the controls ask for. */
  async function settle() {
    if (loading) return stage.scene?.skip();
    loading = true;
    while (shown.step !== scrubber.valueAsNumber || shown.seat !== eyes.value) {
      await show({ step: scrubber.valueAsNumber, seat: eyes.value });
      if (shown.step === steps) play(false);
      if (playing) await new Promise((done) => setTimeout(done, BREATH_MS));
      if (playing && shown.step === scrubber.valueAsNumber) scrubber.stepUp();
    }
    loading = false;
    history.replaceState(
      history.state,
      "",
      `#${new URLSearchParams({ step: `${shown.step}`, eyes: shown.seat })}`,
    );
  }

  /** @param {typeof shown} wanted */
  async function show(wanted) {
    const since = wanted.seat === shown.seat ? Math.min(shown.step, wanted.step) : 0;
    const query = `notes=true&step=${wanted.step}&since=${since}${wanted.seat && `&seat=${wanted.seat}`}`;
    /** @type {Frame} */
    const snapshot = await insist(`/tables/${id}/replay?${query}`);
    const earlier = stage.frame?.events.filter((event) => event.revision <= since) ?? [];
    const told = snapshot.events.filter((event) => event.text);
    const frame = { snapshot, events: [...earlier, ...told], changes: snapshot.events };
    place.textContent = `Step ${wanted.step} of ${steps}`;
    if (since && since === wanted.step - 1 && settings.speed() < Infinity)
      await stage.perform(frame, settings.speed(), (event) => fill(caption, event.text));
    const { played, better } = (marked?.step === wanted.step && marked) || {};
    const marks = played &&
      better && [
        { ...better, mark: "Better" },
        { ...played, mark: "Played" },
      ];
    const table = stage.draw(frame, { marks });
    const lines = marks?.map((move) =>
      el("li", "", el("b", "", `${move.mark}, ${percent(move.chance)}: `), move.label, why(move)),
    );
    const again = button("Play on", () => playOn(id, wanted.step));
    fill(stage.notes, lines && el("div", "note", el("ul", "scroller", lines), again));
    const { decision, result } = snapshot;
    fill(
      caption,
      decision && `${table.name(decision.seat)}: ${decision.prompt}`,
      result && `${verdict(table)}: ${result.reason}.`,
    );
    if (since)
      stage.say(
        told
          .slice(-8)
          .map((event) => event.text)
          .join(" "),
      );
    shown = wanted;
  }

  /** @param {number} step */
  function go(step) {
    play(false);
    scrubber.valueAsNumber = step;
    settle();
  }

  /** @param {boolean} on */
  function play(on) {
    if (on) go(scrubber.valueAsNumber === steps ? 1 : scrubber.valueAsNumber + 1);
    playing = on;
    toggle.textContent = on ? "Pause" : "Play";
  }

  const review = end.result && fetchReview(id);
  review?.then((ready) => fill(graph, chart(ready, end)));
  async function openReview() {
    const jump = (/** @type {Mistake} */ mistake, /** @type {number} */ seat) => {
      dialog.close();
      [marked, shown] = [mistake, { step: 0, seat: "" }];
      eyes.value = `${seat}`;
      go(mistake.step);
    };
    const body = el(
      "div",
      { class: "stack", "aria-live": "polite" },
      "A bot is going through the game.",
    );
    const dialog = openDialog("Review", body);
    if (review) fill(body, reviewed(await review, end, id, jump));
  }

  scrubber.addEventListener("input", () => go(scrubber.valueAsNumber));
  eyes.addEventListener("change", settle);
  fill(
    stage.bar,
    el("div", "asking", el("div", "", place, caption)),
    el("div", "scrubber", graph, scrubber),
    el(
      "div",
      "answers",
      iconButton("back", "Back", () => go(scrubber.valueAsNumber - 1)),
      toggle,
      iconButton("next", "Next", () => go(scrubber.valueAsNumber + 1)),
      el("div", "options"),
      review && button("Review", openReview),
    ),
  );
  stage.bar.classList.add("replaying");
  document.title = `Replay - ${end.title}`;
  stage.mount(page);
  await settle();
}
