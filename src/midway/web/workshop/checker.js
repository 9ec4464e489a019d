// Keeps asking the server about something that keeps changing.

import { call, passing, Refusal } from "../net/api.js";

const RETRY_MS = 2000;
const LARGE = 64_000; // bytes, beyond which a request counts against the hour's uploads
const LARGE_PAUSE_MS = 60_000;

/**
 * One request is out at a time, so answers come in order and the last is about the present.
 * @param {string} path
 * @param {number} pause in milliseconds, before asking
 * @param {object} steps
 * @param {() => object} steps.ask
 * @param {(answer: any, current: boolean) => void} steps.answered
 * @param {(trouble: string) => void} steps.failed
 * @returns {() => void} to call after each change
 */
export function checker(path, pause, { ask, answered, failed }) {
  let [changed, running, restUntil] = [false, false, 0];
  const sleep = (/** @type {number} */ ms) => new Promise((done) => setTimeout(done, ms));
  const large = (/** @type {object} */ body) => new Blob([JSON.stringify(body)]).size > LARGE;

  async function run() {
    while (changed) {
      await sleep(pause);
      while (Date.now() < restUntil && large(ask())) await sleep(RETRY_MS);
      changed = false;
      const body = ask();
      try {
        const answer = await call(path, body);
        if (large(body)) restUntil = Date.now() + LARGE_PAUSE_MS;
        answered(answer, !changed);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        failed(error.message);
        if (!passing(error.status)) continue;
        changed = true;
        await sleep(RETRY_MS);
      }
    }
  }

  return () => {
    changed = true;
    if (running) return;
    running = true;
    run().finally(() => (running = false));
  };
}
