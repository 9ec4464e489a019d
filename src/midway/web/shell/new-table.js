// The form that opens a table: a game, its seats and its options.

import { capital, el, fill } from "../shared/dom.js";
import { section } from "../shared/pieces.js";
import { call, Refusal } from "./api.js";
import { timerSelect } from "./clock.js";
import { field, nameInput, onSubmit, select } from "./forms.js";
import { keep, keepName } from "./keys.js";
import { sitDown } from "./party.js";

/** @import { GameOffer, Menu, OptionOffer, PackRead, TableMade } from "../protocol.js" */

const HERE = "here"; // a seat for someone at this device

/** @param {Menu} menu */
export function newTable(menu) {
  const name = nameInput();
  const seats = el("div", "fields");
  const options = el("div", "fields");
  const count = el("div");
  let game = /** @type {GameOffer} */ (menu.games[0]);
  let ownCards = packField(game);

  const seated = () => [...seats.querySelectorAll("select")].map((seat) => seat.value);

  /** @param {number} players */
  function offerSeats(players) {
    const before = seated();
    const names = [...seats.querySelectorAll("input")].map((input) => input.value);
    /** @type {[string, string][]} */
    const choices = [
      [HERE, "On this device"],
      ["human", "A friend, by link"],
    ];
    for (const bot of menu.bots) choices.push([bot, `${capital(bot)} bot`]);
    const fields = Array.from({ length: players }, (_, seat) => {
      const who = select(`seat-${seat}`, choices, before[seat] ?? (seat ? "normal" : HERE));
      const guest = nameInput(`name-${seat}`, names[seat] ?? "");
      guest.ariaLabel = `Who is in seat ${seat + 1}?`;
      guest.placeholder = "Their name";
      return el("div", "field", field(`Seat ${seat + 1}`, who), guest);
    });
    fill(seats, fields);
    askNames();
    const first = options.querySelector("[name=first_player]");
    for (const choice of first?.querySelectorAll("option") ?? [])
      choice.hidden = Number(choice.value) >= players;
  }

  /** The first seat at this device is yours, and any other needs a name. */
  function askNames() {
    const chosen = seated();
    for (const [seat, input] of seats.querySelectorAll("input").entries())
      input.hidden = chosen[seat] !== HERE || seat === chosen.indexOf(HERE);
  }

  /** @param {GameOffer} chosen */
  function choose(chosen) {
    game = chosen;
    ownCards = packField(game);
    const players = game.players.includes(seated().length)
      ? seated().length
      : (game.players[0] ?? 2);
    const counts = select(
      "players",
      game.players.map((n) => [`${n}`, `${n}`]),
      `${players}`,
    );
    counts.addEventListener("change", () => offerSeats(Number(counts.value)));
    fill(count, field("Players", counts));
    fill(options, game.options.map(optionField), ownCards.element);
    offerSeats(players);
  }

  const games = menu.games.map((offer) => {
    const radio = el("input", {
      type: "radio",
      name: "game",
      value: offer.name,
      checked: offer === game,
    });
    radio.addEventListener("change", () => choose(offer));
    const players = el("span", "quiet", `${offer.players[0]} to ${offer.players.at(-1)} players`);
    return el("label", "game", radio, el("strong", "", offer.title), offer.blurb, players);
  });
  /** @type {[string, string][]} */
  const hints = [
    ["", "No hints"],
    ["on", "Hints allowed"],
  ];
  const form = el(
    "form",
    "stack",
    el("h1", "", "What shall we play?"),
    el("div", "games", games),
    el(
      "div",
      "fields",
      field("Your name", name),
      count,
      field("Turn timer", timerSelect(null)),
      field("Hints", select("hints", hints, "")),
    ),
    section("Seats", seats),
    el("details", "", el("summary", "", "Options and cards"), options),
    el("div", "row", el("button", "primary", "Start the game")),
  );
  seats.addEventListener("change", askNames);
  choose(game);
  return onSubmit(form, async (typed) => open(game, seated(), typed, await ownCards.read()));
}

/** @param {OptionOffer} option */
function optionField({ name, about, choices }) {
  /** @param {number | boolean} value */
  const label = (value) => {
    if (typeof value === "boolean") return value ? "Yes" : "No";
    return name === "first_player" ? `Seat ${value + 1}` : `${value}`;
  };
  /** @type {[string, string][]} */
  const listed = (choices ?? []).map((value) => [`${value}`, label(value)]);
  const control = choices
    ? select(name, [["", "As usual"], ...listed], "")
    : el("input", { name, type: "number", min: 1, placeholder: "As usual" });
  return field(capital(name.replaceAll("_", " ")), control, about);
}

/**
 * A sheet is checked as soon as it is chosen. One with problems never gives way to the usual cards.
 * @param {GameOffer} game
 */
function packField(game) {
  const sheet = el("input", { type: "file", accept: ".csv,.tsv,.txt,.xlsx" });
  const verdict = el("small", { role: "status" }, "A card sheet, .csv or .xlsx, replaces ours.");
  /** @type {Promise<PackRead | null>} */
  let read = Promise.resolve(null);
  sheet.addEventListener("change", () => {
    const [file] = sheet.files ?? [];
    read = file ? call(`/packs?game=${game.name}`, file) : Promise.resolve(null);
    read.then(
      (pack) =>
        fill(verdict, pack && `${pack.cards} cards, for ${pack.players.join(", ")} players.`),
      (error) => fill(verdict, el("span", "problems", error.message)),
    );
  });
  // Choosing the same file again, once it is mended, must count as a change.
  sheet.addEventListener("click", () => {
    sheet.value = "";
    sheet.dispatchEvent(new Event("change"));
  });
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

/**
 * @param {GameOffer} game
 * @param {string[]} chosen
 * @param {FormData} form
 * @param {PackRead | null} cards
 */
async function open(game, chosen, form, cards) {
  /** @param {string} name */
  const typed = (name) => `${form.get(name) ?? ""}`.trim();
  /** @type {Record<string, number | boolean>} */
  const options = {};
  for (const { name, choices } of game.options)
    if (typed(name)) options[name] = choices ? JSON.parse(typed(name)) : Number(typed(name));
  /** @type {TableMade} */
  const { id, host_token: host } = await call("/tables", {
    game: game.name,
    seats: chosen.map((seat) => (seat === HERE ? "human" : seat)),
    options,
    pack: cards?.pack,
    hints: Boolean(typed("hints")),
    timer: Number(typed("timer")) || null,
  });
  keep(id, { host });
  keepName(typed("name"));

  const here = [...chosen.keys()].filter((seat) => chosen[seat] === HERE);
  for (const seat of here)
    await sitDown(id, typed(seat === here[0] ? "name" : `name-${seat}`) || `Player ${seat + 1}`);
  if (!chosen.includes("human")) await call(`/tables/${id}/start`, {}, host);
  else if (chosen.indexOf("human") < chosen.lastIndexOf(HERE)) {
    // They were given the first seats that were free, and belong further on.
    const given = [...chosen.keys()].filter((seat) => [HERE, "human"].includes(`${chosen[seat]}`));
    const seats = chosen.map((seat) => (seat === HERE ? given.shift() : seat));
    await call(`/tables/${id}/arrange`, { version: 1 + here.length, seats }, host);
  }
  location.assign(`/tables/${id}`);
}
