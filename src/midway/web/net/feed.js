// One seat's live view of a table. It mends itself after any break in the connection.

import { passing, Refusal } from "./api.js";
import { patched, withFaces } from "./patch.js";

/** @import { Answer, Changes, Company, Happening, Line, Move, Pulse, Snapshot } from "../protocol.js" */

const OFFLINE = "Offline. Trying to reconnect.";
const RECENT = 4;
const MOST_LINES = 300;
const RECONNECT_MS = 700;
const SILENCE_MS = 4000; // before a ping, and as long again before the socket counts as dead

export class Feed {
  /** @type {Snapshot | null} */
  latest = null;
  /** @type {any[]} the table's, by their numbers */
  cards = [];
  /** @type {Happening[]} the whole story */
  events = [];
  /** @type {Happening[]} its last few revisions, with their notes */
  changes = [];
  /** @type {{snapshot: Snapshot, events: Happening[], changes: Happening[]}[]} the last few, the latest last */
  recent = [];
  /** @type {number[]} the seats whose people are looking at the table */
  here = [];
  /** @type {Line[]} of chat */
  lines = [];
  /** Why the feed is behind, if it is. */
  trouble = "";
  /** @type {{status: number, detail: string} | null} set once trying again cannot help */
  refusal = null;
  /** Whether the latest update came without the notes that would lead a board to it. */
  jumped = false;
  /** The server's clock minus this device's, in seconds. */
  skew = 0;

  #url;
  #changed;
  /** @type {WebSocket | null} */
  #socket = null;
  #watchdog = 0;
  #version = 0; // of the last update on this socket
  /** @type {unknown} a spectator's snapshot, to which each update's edits apply */
  #shared = null;
  /** @type {Map<unknown, (answer: Answer | null) => void>} by the id of a move on its way */
  #awaited = new Map();

  /**
   * @param {string} id
   * @param {string | null} token
   * @param {() => void} changed
   */
  constructor(id, token, changed) {
    this.token = token;
    this.#url = `${location.origin.replace("http", "ws")}/api/tables/${id}/live`;
    this.#changed = changed;
    this.#connect();
    // A phone that wakes up often holds a socket that died while it slept.
    document.addEventListener("visibilitychange", () => {
      this.#send(document.hidden ? "gone" : "here");
      this.#ping();
    });
    addEventListener("offline", () => this.#lose());
  }

  get seat() {
    return this.latest?.seat ?? null;
  }

  /**
   * Says whether the move is stored. If not, the socket is down, and nobody knows.
   * @param {Move} move
   */
  async move(move) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#send(JSON.stringify(move));
    /** @type {Answer | null} */
    const answer = await new Promise((answered) => this.#awaited.set(move.id, answered));
    if (answer?.detail) throw new Refusal(answer.status, answer.detail);
    return answer !== null;
  }

  close() {
    this.#changed = () => {};
    this.refusal = { status: 0, detail: "" };
    this.#lose();
  }

  #connect() {
    if (this.refusal) return;
    const socket = (this.#socket = new WebSocket(this.#url));
    let detail = "";
    /** @type {Line[]} */
    let lines = [];
    this.#watch(() => this.#ping());
    this.#version = 0;
    socket.onopen = () => {
      const hello = { token: this.token, revision: this.latest?.revision ?? 0 };
      const wants = { compact: true, cards: !this.cards.length, company: true };
      this.#send(JSON.stringify({ ...hello, ...wants, here: !document.hidden }));
      this.#send("ping");
    };
    socket.onmessage = ({ data }) => {
      /** @type {Changes | Pulse | {detail: string} | {answer: Answer} | {company: Company}} */
      const message = JSON.parse(data);
      this.#watch(() => this.#ping());
      if ("detail" in message) detail = message.detail;
      else if ("now" in message) this.#check(message);
      else if ("company" in message) {
        lines = [...lines, ...message.company.lines].slice(-MOST_LINES);
        [this.here, this.lines] = [message.company.here, lines];
        this.#changed();
      } else {
        if ("edits" in message) this.#take(message);
        if (message.answer) this.#awaited.get(message.answer.id)?.(message.answer);
        this.#awaited.delete(message.answer?.id);
      }
    };
    socket.onclose = ({ code }) => {
      const status = Math.max(0, code - 4000); // the server closes with 4000 plus an HTTP status
      if (!passing(status)) this.refusal = { status, detail };
      this.#lose(detail);
    };
  }

  /** @param {Changes} update */
  #take({ base, since, edits, own, events, jump = false, cards = this.cards }) {
    if (base < this.#version) return; // a repeat
    if (base > this.#version) return this.#lose(); // one was missed
    this.#shared = patched(this.#shared, edits);
    const seen = patched(this.#shared, own);
    /** @type {Snapshot} */
    const snapshot = { ...seen, view: withFaces(seen.view, cards) };
    const kept = this.events.filter((event) => event.revision <= since);
    const lately = this.changes.filter((event) => event.revision > since - RECENT);
    this.events = [...kept, ...events.filter((event) => event.text)];
    this.changes = jump ? [] : [...lately, ...events];
    [this.latest, this.cards, this.jumped, this.#version] = [
      snapshot,
      cards,
      jump,
      snapshot.version,
    ];
    const frame = { snapshot, events: this.events, changes: this.changes };
    this.recent = [...(jump ? [] : this.recent.slice(-RECENT)), frame];
    this.trouble = "";
    this.#changed();
  }

  /** @param {Pulse} pulse */
  #check(pulse) {
    this.skew = pulse.now - Date.now() / 1000;
    if (pulse.sent !== this.#version) this.#lose();
  }

  #ping() {
    this.#send("ping");
    this.#watch(() => this.#lose());
  }

  /** @param {() => void} onSilence */
  #watch(onSilence) {
    clearTimeout(this.#watchdog);
    this.#watchdog = setTimeout(onSilence, SILENCE_MS);
  }

  /** @param {string} text */
  #send(text) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(text);
  }

  #lose(why = "") {
    const socket = this.#socket;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = this.#socket = null;
    socket.close();
    for (const answered of this.#awaited.values()) answered(null);
    this.#awaited.clear();
    this.#wait(why || OFFLINE);
  }

  /** @param {string} why */
  #wait(why) {
    this.trouble = why;
    if (!this.refusal) setTimeout(() => this.#reconnect(), RECONNECT_MS * (1 + Math.random()));
    this.#changed();
  }

  /** Firefox holds a socket back for longer after each that fails, up to a minute, so ask first. */
  async #reconnect() {
    const signal = AbortSignal.timeout(SILENCE_MS);
    const answer = await fetch("/healthz", { signal }).catch(() => null);
    // A proxy may keep /healthz to itself, and that must not keep the page offline.
    if (answer && !passing(answer.status)) return this.#connect();
    /** @type {{detail: string} | null | undefined} */
    const refusal = await answer?.json().catch(() => null);
    // A database that hangs makes the answer hang too, and then the last reason stands.
    this.#wait(refusal?.detail ?? (signal.aborted ? this.trouble : OFFLINE));
  }
}
