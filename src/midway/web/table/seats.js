// The lobby's list of seats, with what the host and each player can do about them.

import { capital, el } from "../sdk/dom.js";
import { chip, emblem } from "../sdk/pieces.js";
import { call } from "../net/api.js";
import { myName, keepName } from "../net/storage.js";
import { askFor, confirmFirst } from "../ui/dialog.js";
import { button, field, iconButton, nameInput, select, tidy } from "../ui/forms.js";

/** @import { Menu, Snapshot } from "../protocol.js" */
/** @import { Feed } from "../net/feed.js" */
/** @import { HotSeat } from "../net/hot-seat.js" */

const FREED = "The seat becomes free, and anyone with the invitation can take it.";

/**
 * @param {string} id
 * @param {Feed} player
 */
export function askName(id, { latest, seat, token }) {
  const before = latest?.seats[seat ?? -1]?.name;
  const input = nameInput("name", before);
  askFor("Your name at this table", field("Name", input), "Rename", async () => {
    await call(`/tables/${id}/name`, { name: tidy(input.value) }, token);
    if (before === myName()) keepName(tidy(input.value));
  });
}

/**
 * @param {HotSeat} hotSeat
 * @param {Snapshot} table
 * @param {Menu} menu
 * @param {() => void} redraw
 */
export function seatList(hotSeat, table, { games, bots }, redraw) {
  const { id, host, players, shown } = hotSeat;
  const counts = games.find((game) => game.name === table.game)?.players ?? [];
  /** @type {(number | string)[]} */
  const order = table.seats.map((_, seat) => seat);
  /** @param {typeof order} seats */
  const arrange = (seats) =>
    call(`/tables/${id}/arrange`, { version: table.version, seats }, host).finally(redraw);

  /**
   * @param {number} seat
   * @param {string} player
   */
  function chooser(seat, player) {
    /** @type {[string, string][]} */
    const choices = [["human", "A free seat"]];
    for (const bot of bots) choices.push([bot, `${capital(bot)} bot`]);
    if (counts.includes(order.length - 1)) choices.push(["none", "No seat"]);
    const who = select(`seat-${seat}`, choices, player);
    who.addEventListener("change", () =>
      arrange(who.value === "none" ? order.toSpliced(seat, 1) : order.with(seat, who.value)),
    );
    return Object.assign(who, { ariaLabel: `Seat ${seat + 1}` });
  }

  const rows = table.seats.map(({ name, player, taken, away }, seat) => {
    const own = players.find((each) => each.seat === seat);
    const person = player === "human" && taken;
    const head = el(
      "div",
      "player-head",
      emblem(seat),
      el("h3", "", name),
      own && chip("", "you"),
      !host && !person && chip("", taken ? `${player} bot` : "free"),
      person && !own && (shown.here.includes(seat) ? chip("good", "here") : chip("", "not here")),
      away && chip("", "a bot stands in"),
    );
    const free = () => arrange(order.with(seat, "human"));
    const remove = () => confirmFirst(`Remove ${name}?`, FREED, "Free the seat", free, "Cancel");
    const up = iconButton("up", `Move ${name} up`, () =>
      arrange(order.with(seat - 1, seat).with(seat, seat - 1)),
    );
    up.disabled = seat === 0;
    const controls = own
      ? [
          button("Rename", () => askName(id, own), "plain"),
          button(
            "Stand up",
            () => confirmFirst("Give up the seat?", FREED, "Give it up", () => hotSeat.stand(own)),
            "plain",
          ),
        ]
      : [host && (person ? iconButton("close", `Remove ${name}`, remove) : chooser(seat, player))];
    return el("li", `seat seat-${seat}`, head, el("div", "seat-controls", controls, host && up));
  });
  const more = host && counts.includes(order.length + 1);
  return [
    el("ol", "seats", rows),
    more && button("Add a seat", () => arrange([...order, "human"])),
  ];
}
