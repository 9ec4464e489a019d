// What a player thought of a designer's own cards: one tap, and a note if they like.

import { el, fill, keepingFocus, plural } from "../../sdk/dom.js";
import { call, insist, Refusal } from "../../net/api.js";
import { askFor } from "../dialog.js";
import { button, field, select, tidy } from "../forms.js";

/** @import { OwnRating, Rating } from "../../protocol.js" */
/** @import { HotSeat } from "../../net/hot-seat.js" */
/** @import { Table } from "../../sdk/types.js" */

const STARS = [1, 2, 3, 4, 5];
const LONGEST_NOTE = 300;
const READERS = "Seen, without your name, by anyone with these cards.";

/** The end of a game is redrawn often, and this outlasts that. @type {Map<string, HTMLElement>} */
const panels = new Map();

/**
 * @param {HotSeat} hotSeat
 * @param {Table} table
 */
export function ratingPanel({ id, players }, { snapshot, name }) {
  if (!snapshot.own_pack || !players.length) return null;
  const key = `${id} ${players.map((player) => player.seat)}`;
  if (!panels.has(key)) {
    const raters = players.map(({ token, seat }) => ({ token, name: name(seat ?? 0) }));
    panels.set(key, panel(`/tables/${id}/rating`, raters));
  }
  return panels.get(key);
}

/**
 * @param {string} path
 * @param {{token: string | null, name: string}[]} raters several, at a shared device
 */
function panel(path, raters) {
  const element = el("div", { class: "rating", role: "group", "aria-label": "Rate these cards" });
  const who = select(
    "rater",
    raters.map(({ name }, at) => [`${at}`, name]),
    "0",
  );
  who.ariaLabel = "Who is rating";
  who.addEventListener("change", load);
  let sending = Promise.resolve();

  /** In turn, so that the last tap is the one that stays. @param {() => Promise<void>} work */
  function inTurn(work) {
    return (sending = sending.then(work, work));
  }

  function load() {
    const token = raters[who.selectedIndex]?.token ?? null;
    inTurn(async () => {
      try {
        draw(await call(path, null, token), token);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        panels.clear(); // the next redraw asks again
      }
    });
  }

  /** @type {(own: OwnRating, token: string | null) => void} */
  function draw({ wanted, rating }, token) {
    /** @param {Rating} given */
    const send = (given) => inTurn(async () => draw(await insist(path, given, token), token));
    const stars = STARS.map((count) => {
      const lit = count <= (rating?.stars ?? 0);
      const star = button(lit ? "★" : "☆", () => send({ ...rating, stars: count }), "star");
      const chosen = count === rating?.stars;
      return Object.assign(star, { ariaLabel: plural(count, "star"), ariaPressed: `${chosen}` });
    });
    const note = rating && button(rating.note ? "Edit note" : "Note", () => write(rating, send));
    const prompt = el("p", "", el("b", "", rating ? "Thank you. " : "Rate these cards. "), READERS);
    const parts = [el("div", "", raters.length > 1 && who, prompt), el("div", "", stars, note)];
    keepingFocus(element, () => fill(element, wanted && parts));
  }

  load();
  return element;
}

/** @type {(rating: Rating, send: (rating: Rating) => Promise<void>) => void} */
function write({ stars, note }, send) {
  const input = el("input", { value: note ?? "", maxlength: LONGEST_NOTE, autocomplete: "off" });
  const readers = `${READERS} That is their designer, and whoever has saved a game with them.`;
  askFor("A note for the designer", field("Your note", input, readers), "Save the note", () =>
    send({ stars, note: tidy(input.value) || null }),
  );
}
