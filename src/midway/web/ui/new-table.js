// The form that opens a table: a game, its seats and its options.

import { capital, el, fill } from "../sdk/dom.js";
import { section } from "../sdk/pieces.js";
import { call, Refusal } from "../net/api.js";
import { timerSelect } from "./clock.js";
import { button, field, nameInput, onSubmit, select, tidy } from "./forms.js";
import { labelOf, valueOf } from "./options.js";
import { keepName } from "../net/storage.js";
import { HERE, openTable } from "../net/open-table.js";

/** @import { GameOffer, OptionOffer, PackRead } from "../protocol.js" */

/**
 * @param {GameOffer} game
 * @param {string[]} bots
 * @param {PackRead["pack"]} [pack] to play with, if the cards are already chosen
 * @param {Record<string, string>} [pictures] of that pack
 */
export function newTable(game, bots, pack, pictures) {
  const seats = el("div", "fields");
  const ownCards = pack ? null : packField(game);
  const options = el("div", "fields", game.options.map(optionField), ownCards?.element);
  const counts = select(
    "players",
    game.players.map((n) => [`${n}`, `${n}`]),
    "",
  );
  const seated = () => [...seats.querySelectorAll("select")].map((seat) => seat.value);
  const guests = () => [...seats.querySelectorAll("input")];

  function offerSeats() {
    const [before, names] = [seated(), guests().map((input) => input.value)];
    /** @type {[string, string][]} */
    const choices = [
      [HERE, "On this device"],
      ["human", "A friend"],
    ];
    for (const bot of bots) choices.push([bot, `${capital(bot)} bot`]);
    const fields = Array.from({ length: Number(counts.value) }, (_, seat) => {
      const who = select(`seat-${seat}`, choices, before[seat] ?? (seat ? "human" : HERE));
      const guest = nameInput(`name-${seat}`, names[seat] ?? "");
      guest.ariaLabel = `Who is in seat ${seat + 1}?`;
      guest.placeholder = "Their name";
      return el("div", "field", field(`Seat ${seat + 1}`, who), guest);
    });
    fill(seats, fields);
    askNames();
    const first = /** @type {HTMLSelectElement} */ (options.querySelector("[name=first_player]"));
    // Safari shows an option that is only hidden.
    for (const choice of first.options)
      choice.hidden = choice.disabled = Number(choice.value) >= fields.length;
    if (Number(first.value) >= fields.length) first.value = "";
  }

  /** The first seat at this device is yours, and any other needs a name. */
  function askNames() {
    const chosen = seated();
    for (const [seat, input] of guests().entries())
      input.hidden = chosen[seat] !== HERE || seat === chosen.indexOf(HERE);
  }

  const hints = select("hints", Object.entries({ "": "No hints", on: "Hints allowed" }), "");
  const more = el(
    "details",
    "",
    el("summary", "", pack ? "Options" : "Options and cards"),
    options,
  );
  options.addEventListener("invalid", () => (more.open = true), true);
  const form = el(
    "form",
    "stack",
    el(
      "div",
      "fields",
      field("Your name", nameInput()),
      field("Players", counts),
      field("Turn timer", timerSelect(null)),
      field("Hints", hints),
    ),
    section("Seats", seats),
    !pack && game.expansion && expansionField(game.expansion),
    more,
    el("button", "primary", "Start the game"),
  );
  counts.addEventListener("change", offerSeats);
  seats.addEventListener("change", askNames);
  offerSeats();
  return onSubmit(form, async (data) => {
    const typed = (/** @type {string} */ name) => tidy(`${data.get(name) ?? ""}`);
    const given = game.options.filter(({ name }) => typed(name));
    const own = pack ? { pack, pictures } : await ownCards?.read();
    const terms = {
      game: game.name,
      options: Object.fromEntries(
        given.map(({ name, choices }) => [
          name,
          choices ? JSON.parse(typed(name)) : Number(typed(name)),
        ]),
      ),
      pack: own?.pack,
      pictures: own?.pictures,
      expansion: data.has("expansion"),
      hints: Boolean(typed("hints")),
      timer: Number(typed("timer")) || null,
    };
    const chosen = seated();
    keepName(typed("name"));
    const names = chosen.map((_, seat) =>
      typed(seat === chosen.indexOf(HERE) ? "name" : `name-${seat}`),
    );
    await openTable(terms, chosen, names).catch((error) => {
      const [, option, allowed] = /^The option (\w+) is (.*), not/.exec(error.message) ?? [];
      if (!option) throw error;
      more.open = true;
      throw new Refusal(422, `${labelOf(option)} must be ${allowed}.`);
    });
  });
}

/** @param {string} adds */
function expansionField(adds) {
  const tick = field(
    "Play with the expansion",
    el("input", { type: "checkbox", name: "expansion" }),
    adds,
  );
  tick.classList.add("tick");
  return tick;
}

/** @param {OptionOffer} option */
function optionField({ name, about, choices }) {
  /** @type {[string, string][]} */
  const listed = (choices ?? []).map((value) => [`${value}`, valueOf(name, value)]);
  const control = choices
    ? select(name, [["", "As usual"], ...listed], "")
    : el("input", { name, type: "number", min: 0, max: 1e9, placeholder: "As usual" });
  return field(labelOf(name), control, about);
}

/**
 * A sheet is checked as soon as it is chosen. One with problems never gives way to the usual cards.
 * @param {GameOffer} game
 */
function packField(game) {
  const sheet = el("input", { type: "file", accept: ".csv,.tsv,.txt,.xlsx,.zip" });
  const verdict = el(
    "small",
    { role: "status" },
    "A card sheet replaces ours: .csv, .xlsx, or a .zip with its pictures.",
  );
  const clear = () => ((sheet.value = ""), sheet.dispatchEvent(new Event("change")));
  const otherWays = el(
    "p",
    "",
    "To mend it, or to play it as an expansion, upload it under Drafts in the ",
    el("a", { href: `/workshop/${game.name}` }, "workshop"),
    ". ",
    button("Play without it", clear, "plain"),
  );
  /** @type {Promise<PackRead | null>} */
  let read = Promise.resolve(null);
  sheet.addEventListener("change", () => {
    const [file] = sheet.files ?? [];
    read = file ? call(`/packs?game=${game.name}`, file) : Promise.resolve(null);
    read.then(
      (pack) =>
        fill(
          verdict,
          pack &&
            [
              `${pack.cards} cards, for ${pack.players.join(", ")} players.`,
              ...(pack.remarks ?? []),
            ].join(" "),
        ),
      (error) => fill(verdict, el("span", "problems", error.message), otherWays),
    );
  });
  // Choosing the same file again, once it is mended, must count as a change.
  sheet.addEventListener("click", clear);
  return {
    element: el("div", "field wide", field("Your own cards", sheet), verdict),
    read: () =>
      read.catch(() => {
        throw new Refusal(
          422,
          "Your card sheet has problems. They are listed under Options and cards.",
        );
      }),
  };
}
