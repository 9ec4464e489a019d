// What this browser remembers by itself. The server keeps the seats and the name too, by a cookie.

/**
 * @typedef {object} Keys
 * @property {string | null} host
 * @property {string[]} seats
 * @property {Record<number, number>} seen by seat, how many events its player has been shown
 * @property {number} at
 * @property {string} [adopted] by which player on the server
 * @property {{name: string, id: string}} [sitting] a request for a seat that has had no answer
 * @property {{seat: number, id: string}} [claim] one for a seat that is held
 */

const TABLE = "table:";

/**
 * @param {string} id
 * @returns {Keys}
 */
export function keysFor(id) {
  return {
    host: null,
    seats: [],
    seen: {},
    at: 0,
    ...JSON.parse(localStorage.getItem(TABLE + id) ?? "{}"),
  };
}

/**
 * @param {string} id
 * @param {Partial<Keys>} changes
 */
export function keep(id, changes) {
  localStorage.setItem(TABLE + id, JSON.stringify({ ...keysFor(id), ...changes, at: Date.now() }));
}

/** @param {string} id */
export function forget(id) {
  localStorage.removeItem(TABLE + id);
}

/** The latest first. */
export function myTables() {
  const ids = Object.keys(localStorage).flatMap((key) => key.split(TABLE).slice(1));
  return ids.sort((a, b) => keysFor(b).at - keysFor(a).at);
}

/**
 * The token of the private link that this tab was opened by, whose seat alone it plays.
 * @param {string} id
 */
export function linkedToken(id) {
  const linked = takeFromAddress("seat");
  if (linked) linkTab(id, linked);
  return sessionStorage.getItem(TABLE + id);
}

/**
 * @param {string} id
 * @param {string | null} token
 */
export function linkTab(id, token) {
  if (token) sessionStorage.setItem(TABLE + id, token);
  else sessionStorage.removeItem(TABLE + id);
}

/**
 * A secret leaves the address bar, since people copy that to invite their friends.
 * @param {string} name
 */
export function takeFromAddress(name) {
  const secret = new URLSearchParams(location.hash.slice(1)).get(name);
  if (secret !== null) history.replaceState(null, "", location.pathname + location.search);
  return secret?.match(/^[\w-]{1,200}/)?.[0] ?? null; // a chat may add a full stop
}

/**
 * @param {string} id
 * @param {string} token
 */
export function addSeat(id, token) {
  keep(id, { seats: [...new Set([...keysFor(id).seats, token])] });
}

/**
 * @param {string} id
 * @param {string} token
 */
export function dropSeat(id, token) {
  keep(id, { seats: keysFor(id).seats.filter((each) => each !== token) });
}

/** crypto.randomUUID needs HTTPS. */
export function newSecret() {
  return [...crypto.getRandomValues(new Uint32Array(6))]
    .map((part) => part.toString(16).padStart(8, "0"))
    .join("");
}

export function forgetEverything() {
  for (const id of myTables()) forget(id);
  for (const key of ["name", "named", "tables", "pushing"]) localStorage.removeItem(key);
  for (const key of Object.keys(localStorage))
    if (key.startsWith("unsent:")) localStorage.removeItem(key);
  sessionStorage.clear();
}

export function myName() {
  return localStorage.getItem("name") ?? "";
}

/** @param {string} name */
export function keepName(name) {
  localStorage.setItem("name", name);
}

/**
 * @param {string} game
 * @returns {number[]}
 */
export function lessonsTaught(game) {
  return JSON.parse(localStorage.getItem(`taught:${game}`) ?? "[]");
}

/**
 * @param {string} game
 * @param {number[]} taught
 */
export function keepLessons(game, taught) {
  localStorage.setItem(`taught:${game}`, JSON.stringify(taught));
}
