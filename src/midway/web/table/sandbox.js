// What a designer has at a sandbox: a strip that says so and steps back, and the draws and dice.

import { glyph } from "../sdk/art.js";
import { el, fill, percent } from "../sdk/dom.js";
import { insist } from "../net/api.js";
import { newSecret } from "../net/storage.js";
import { openDialog } from "../ui/dialog.js";
import { button, field } from "../ui/forms.js";

/** @import { Possibility, SandboxView, Snapshot } from "../protocol.js" */
/** @import { LiveGame } from "./live-game.js" */

const MOST_FACES = 8; // of a die whose faces are buttons in the bar

export class Sandbox {
  #live;
  #back;
  #again;
  #lucky;
  /** @type {{revision: number, dialog: HTMLDialogElement} | null} */
  #list = null;

  /**
   * The strip stays above the bar, so that it can be used while a bot's move is being shown.
   * @param {LiveGame} live
   * @param {SandboxView} sandbox
   */
  constructor(live, { card, back }) {
    this.#live = live;
    this.#back = tool("undo", "Step back", () => this.#stepBack(false));
    this.#back.setAttribute("aria-keyshortcuts", "U");
    this.#again = tool("skip", "Start again", () => this.#stepBack(true));
    this.#again.classList.add("again");
    this.#lucky = tool("odds", "All luck", () => this.#switchLuck());
    this.#lucky.title = "Leave every draw and die to luck";
    const link = el(
      "a",
      { href: back, title: "Back to this card in the workshop" },
      glyph("back"),
      el("span", "", el("small", "", "Sandbox"), " ", el("b", "", card)),
    );
    const strip = el("section", { class: "sandbox", "aria-label": "Sandbox" }, link);
    if (live.hotSeat.players.length) strip.append(this.#back, this.#again, this.#lucky);
    const dock = el("div", "dock", strip);
    live.stage.bar.replaceWith(dock);
    dock.append(live.stage.bar);
  }

  /** @param {Snapshot} table the latest, which may not be on show yet */
  follow({ sandbox, revision }) {
    this.#back.ariaDisabled = this.#again.ariaDisabled = `${!sandbox?.begun}`;
    this.#lucky.ariaPressed = `${sandbox?.lucky}`;
    if (this.#list?.revision !== revision) this.#list?.dialog.close();
  }

  /**
   * For the bar, while chance is to decide.
   * @param {Snapshot} table
   */
  offer(table) {
    const { hotSeat, outbox } = this.#live;
    const { outcomes = [], card } = table.sandbox ?? {};
    const current = table === hotSeat.shown.latest && !outbox.waiting(table);
    if (!outcomes.length || table.seat === null || !current) return [];
    const luck = button("Luck", (click) => outbox.leaveToLuck(hotSeat.shown, click), "option");
    luck.dataset["action"] = "luck";
    if (outcomes.length <= MOST_FACES && outcomes.every(({ label }) => /^\d+$/.test(label)))
      return [...outcomes.map((each) => this.#pick(each, "option")), luck];
    const tried = outcomes.find(({ label }) => label === card);
    const others = button(tried ? "Another" : "Pick one", () => this.#openList(table), "option");
    return [tried && this.#pick(tried, "primary"), others, luck];
  }

  /**
   * @param {Possibility} outcome
   * @param {string} look
   */
  #pick({ action, label }, look) {
    const { hotSeat, outbox } = this.#live;
    const element = button(label, (click) => outbox.play(hotSeat.shown, [action], click), look);
    element.dataset["action"] = action;
    return element;
  }

  /** @param {Snapshot} table */
  #openList({ sandbox, decision, revision }) {
    const rows = (sandbox?.outcomes ?? []).map((outcome) => {
      const { deck, text } = this.#live.stage.cards.named(outcome.label) ?? {};
      const row = this.#pick(outcome, "outcome");
      const about = [deck, text].filter(Boolean).join(": ");
      row.append(" ", el("span", "quiet", percent(outcome.chance)), el("small", "quiet", about));
      return { row, words: `${outcome.label} ${about}`.toLowerCase(), name: outcome.label };
    });
    const search = el("input", { type: "search", autocomplete: "off" });
    const list = el("div", "outcomes");
    const narrow = () => {
      const typed = search.value.trim().toLowerCase();
      /** @param {{name: string}} each */
      const named = ({ name }) => Number(name.toLowerCase().includes(typed));
      const found = rows.filter(({ words }) => words.includes(typed));
      const shown = found.sort((a, b) => named(b) - named(a)).map(({ row }) => row);
      fill(list, shown, !shown.length && el("p", "quiet", "Nothing like that can come up now."));
    };
    search.addEventListener("input", narrow);
    search.addEventListener("keydown", ({ key }) => {
      if (key === "Enter") list.querySelector("button")?.click();
    });
    narrow();
    const body = el("div", "stack", field("Search by name, deck or text", search), list);
    this.#list = { revision, dialog: openDialog(decision?.prompt ?? "", body) };
    this.#list.dialog.classList.add("picking");
    if (matchMedia("(pointer: fine)").matches) search.focus(); // a phone's keyboard hides the list
  }

  /** @param {boolean} toStart */
  async #stepBack(toStart) {
    const { id, shown } = this.#live.hotSeat;
    this.#live.skip();
    await insist(`/tables/${id}/sandbox/back`, { id: newSecret(), to_start: toStart }, shown.token);
  }

  async #switchLuck() {
    const { hotSeat, outbox } = this.#live;
    const { id, shown } = hotSeat;
    const lucky = !shown.latest?.sandbox?.lucky;
    await insist(`/tables/${id}/sandbox/lucky`, { lucky }, shown.token);
    const { begun, outcomes = [] } = shown.latest?.sandbox ?? {};
    // The opening draw is the card's own, so it is still the designer's to pick.
    if (lucky && begun && outcomes.length) await outbox.leaveToLuck(shown);
  }
}

/**
 * It is never busy, since each of several quick taps is a step.
 * @param {string} icon
 * @param {string} label
 * @param {() => unknown} act
 */
function tool(icon, label, act) {
  const element = el("button", { type: "button", class: "tool" }, glyph(icon), label);
  element.addEventListener("click", act);
  return element;
}
