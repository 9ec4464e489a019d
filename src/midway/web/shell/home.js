// The home page: pick a game, its seats and its options.

import { capital, el, fill } from "../shared/dom.js";
import { section } from "../shared/pieces.js";
import { call } from "./api.js";
import { field, nameInput, onSubmit, select } from "./forms.js";
import { keepToken } from "./keys.js";
import { sitDown } from "./lobby.js";

/** @import { GameOffer, Menu, OptionOffer, TableMade } from "../protocol.js" */

/** @param {HTMLElement} page */
export async function showHome(page) {
  /** @type {Menu} */
  const menu = await call("/games");
  const name = nameInput();
  const seats = el("div", "fields");
  const options = el("div", "fields");
  const count = el("div");
  let game = /** @type {GameOffer} */ (menu.games[0]);

  const seated = () => [...seats.querySelectorAll("select")].map((seat) => seat.value);

  /** @param {number} players */
  function offerSeats(players) {
    const before = seated();
    /** @type {[string, string][]} */
    const choices = [["human", "A person"]];
    for (const bot of menu.bots) choices.push([bot, `${capital(bot)} bot`]);
    const fields = Array.from({ length: players }, (_, seat) =>
      field(
        `Seat ${seat + 1}`,
        select(`seat-${seat}`, choices, before[seat] ?? (seat ? "normal" : "human")),
      ),
    );
    fill(seats, fields);
    const first = options.querySelector("[name=first_player]");
    for (const choice of first?.querySelectorAll("option") ?? [])
      choice.hidden = Number(choice.value) >= players;
  }

  /** @param {GameOffer} chosen */
  function choose(chosen) {
    game = chosen;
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
    fill(options, game.options.map(optionField));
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

  const form = el(
    "form",
    "sheet",
    el("h1", "", "What shall we play?"),
    el("div", "games", games),
    el("div", "fields", field("Your name", name), count),
    section("Seats", seats),
    el("details", "", el("summary", "", "Options"), options),
    el("div", "row", el("button", "primary", "Start the game")),
    el(
      "p",
      "quiet",
      "An unofficial implementation. The rules are the makers'; most of the cards are our own.",
    ),
  );
  choose(game);
  fill(
    page,
    onSubmit(form, () => open(game, seated(), new FormData(form), name.value)),
  );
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
 * @param {GameOffer} game
 * @param {string[]} seats
 * @param {FormData} form
 * @param {string} name
 */
async function open(game, seats, form, name) {
  /** @type {Record<string, number | boolean>} */
  const options = {};
  for (const option of game.options) {
    const typed = `${form.get(option.name)}`;
    if (typed) options[option.name] = option.choices ? JSON.parse(typed) : Number(typed);
  }
  /** @type {TableMade} */
  const { id, host_token } = await call("/tables", { game: game.name, seats, options });
  keepToken(id, "host", host_token);
  const people = seats.filter((seat) => seat === "human").length;
  const address = people ? await sitDown(id, name) : `/tables/${id}`;
  if (people < 2) await call(`/tables/${id}/start`, {}, host_token);
  location.assign(address);
}
