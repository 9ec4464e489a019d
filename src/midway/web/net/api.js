// Requests to the server.

import { notify } from "./notice.js";

const PATIENCE_MS = 30_000;
const SLOWEST_BYTES_A_MS = 50;
const RETRY_MS = 1000;
// Posting one of these makes a newcomer a player, with a cookie.
const ENROLLING = /^\/(me\/drafts|pictures|drafts\/[^/]+\/(run|playtests))($|\?)/;

/** @type {Promise<boolean>} whether one of them has gone through */
let enrolled = Promise.resolve(false);

/** The server's own words, or status 0 if it did not answer. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {string} detail
   */
  constructor(status, detail) {
    super(detail);
    this.status = status;
  }
}

/** @param {number} status */
export function passing(status) {
  return status === 0 || status === 408 || status === 429 || status >= 500;
}

/**
 * GETs, or POSTs when there is a body.
 * @param {string} path
 * @param {object | null} [body] JSON, or a file as it is
 * @param {string | null} [token]
 * @returns {Promise<any>}
 */
export async function call(path, body, token) {
  const response = await request(path, body, token);
  return response.status === 204 ? null : response.json().catch(offline);
}

/**
 * POSTs for a file.
 * @param {string} path
 * @param {object} body
 */
export async function callForFile(path, body) {
  return (await request(path, body)).blob().catch(offline);
}

/** @returns {never} */
function offline() {
  throw new Refusal(0, "Offline. The server cannot be reached.");
}

/**
 * Two at once would make two players, and the browser would keep the cookie of only one.
 * @type {typeof send}
 */
function request(path, body, token) {
  if (!body || !ENROLLING.test(path)) return send(path, body, token);
  const before = enrolled;
  const answer = before.then(() => send(path, body, token));
  enrolled = before.then((done) => done || answer.then(Boolean, () => false));
  return answer;
}

/**
 * @param {string} path
 * @param {object | null} [body]
 * @param {string | null} [token]
 */
async function send(path, body, token) {
  const file = body instanceof Blob;
  const response = await fetch(`/api${path}`, {
    method: body ? "POST" : "GET",
    headers: {
      "Content-Type": file ? "application/octet-stream" : "application/json",
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: file ? body : body ? JSON.stringify(body) : null,
    keepalive: document.hidden && Boolean(token), // the page may be closing
    signal: AbortSignal.timeout(
      PATIENCE_MS + (file ? Math.ceil(body.size / SLOWEST_BYTES_A_MS) : 0),
    ),
  }).catch(offline);
  if (response.ok) return response;
  throw new Refusal(response.status, (await response.json().catch(offline)).detail);
}

/**
 * Calls until the server answers. Only for requests that count once however often they are sent.
 * @type {typeof call}
 */
export async function insist(path, body, token) {
  for (;;) {
    try {
      return await call(path, body, token);
    } catch (error) {
      if (!(error instanceof Refusal && passing(error.status))) throw error;
      notify(error.message);
      await new Promise((done) => setTimeout(done, RETRY_MS));
    }
  }
}
