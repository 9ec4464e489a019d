// One seat's live view of a table. It mends itself after any break in the connection.

import { passing } from "./api.js";

/** @import { Happening, Pulse, Refusal, Update } from "../protocol.js" */

const OFFLINE = "Offline. Trying to reconnect.";
const RECENT = 4;
const RECONNECT_MS = 700;
const SILENCE_MS = 4000; // before a ping, and as long again before the socket counts as dead

export class Feed {
  /** @type {Update | null} */
  latest = null;
  /** @type {Happening[]} */
  events = [];
  /** @type {{snapshot: Update, events: Happening[]}[]} the last few, the latest last */
  recent = [];
  /** Why the feed is behind, if it is. */
  trouble = "";
  /** @type {{status: number, detail: string} | null} set once trying again cannot help */
  refusal = null;
  /** Whether the latest update was the first on its socket. */
  reconnected = false;
  /** The server's clock minus this device's, in seconds. */
  skew = 0;

  #url;
  #changed;
  /** @type {WebSocket | null} */
  #socket = null;
  #watchdog = 0;
  #version = 0; // of the last update on this socket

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
    document.addEventListener("visibilitychange", () => this.#ping());
    addEventListener("offline", () => this.#lose());
  }

  get seat() {
    return this.latest?.seat ?? null;
  }

  #connect() {
    const socket = (this.#socket = new WebSocket(this.#url));
    let detail = "";
    this.#watch(() => this.#ping());
    this.#version = 0;
    socket.onopen = () => {
      this.#send(JSON.stringify({ token: this.token, revision: this.latest?.revision ?? 0 }));
      this.#send("ping");
    };
    socket.onmessage = ({ data }) => {
      /** @type {Update | Pulse | Refusal} */
      const message = JSON.parse(data);
      this.#watch(() => this.#ping());
      if ("detail" in message) detail = message.detail;
      else if ("now" in message) this.#check(message);
      else this.#take(message);
    };
    socket.onclose = ({ code }) => {
      const status = Math.max(0, code - 4000); // the server closes with 4000 plus an HTTP status
      if (!passing(status)) this.refusal = { status, detail };
      this.#lose(detail);
    };
  }

  /** @param {Update} update */
  #take(update) {
    if (update.version <= this.#version) return; // a repeat
    if (update.since > (this.latest?.revision ?? 0)) return this.#lose(); // one was missed
    this.reconnected = !this.#version;
    this.#version = update.version;
    const kept = this.events.filter((event) => event.revision <= update.since);
    this.events = [...kept, ...update.events];
    this.latest = update;
    this.recent = [...this.recent.slice(-RECENT), { snapshot: update, events: this.events }];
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
    /** @type {Refusal | null | undefined} */
    const refusal = await answer?.json().catch(() => null);
    // A database that hangs makes the answer hang too, and then the last reason stands.
    this.#wait(refusal?.detail ?? (signal.aborted ? this.trouble : OFFLINE));
  }
}
