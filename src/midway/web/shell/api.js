// Talking to the server.

/** @import { Refusal, Update } from "../protocol.js" */

const RECONNECT_MS = 1000;

/**
 * GETs, or POSTs when there is a body. A refusal is thrown with the server's own words.
 * @param {string} path
 * @param {object} [body]
 * @param {string | null} [token]
 * @returns {Promise<any>}
 */
export async function call(path, body, token) {
  const response = await fetch(`/api${path}`, {
    method: body ? "POST" : "GET",
    headers: {
      "Content-Type": "application/json",
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: body ? JSON.stringify(body) : null,
  }).catch(() => {
    throw new Error("The server cannot be reached.");
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.detail);
  return answer;
}

/**
 * Follows a table for good, catching up after any break in the connection.
 * @param {string} id
 * @param {string | null} token
 * @param {{update: (update: Update) => void, offline: () => void, refused: (why: string) => void}} on
 */
export function follow(id, token, on) {
  let revision = 0;
  let refusal = "";
  const connect = () => {
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/tables/${id}/live`);
    socket.onopen = () => socket.send(JSON.stringify({ token, revision }));
    socket.onmessage = ({ data }) => {
      /** @type {Update | Refusal} */
      const message = JSON.parse(data);
      if ("revision" in message) {
        revision = message.revision;
        on.update(message);
      } else refusal = message.detail;
    };
    socket.onclose = ({ code }) => {
      // The server closes with 4000 plus an HTTP status, and trying again cannot mend a 4xx.
      if (code >= 4400 && code < 4500) return on.refused(refusal);
      on.offline();
      setTimeout(connect, RECONNECT_MS);
    };
  };
  connect();
}
