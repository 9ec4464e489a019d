// What this browser remembers of its player: tokens, a name, and lessons already had.

/**
 * @typedef {object} Keys
 * @property {string | null} host
 * @property {string[]} seats
 * @property {Record<number, number>} seen by seat, how many events its player has been shown
 * @property {number} at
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
 * The seats that this tab plays: a private link's alone, or else all that were taken here.
 * The token leaves the address bar, since people copy that to invite their friends.
 * @param {string} id
 */
export function seatTokens(id) {
  const linked = new URLSearchParams(location.hash.slice(1)).get("seat");
  if (linked) {
    sessionStorage.setItem(TABLE + id, linked);
    history.replaceState(null, "", location.pathname + location.search);
    if (!keysFor(id).seats.length) keep(id, { seats: [linked] });
  }
  const own = sessionStorage.getItem(TABLE + id);
  return own ? [own] : keysFor(id).seats;
}

/**
 * @param {string} id
 * @param {string} token
 */
export function addSeat(id, token) {
  sessionStorage.removeItem(TABLE + id);
  keep(id, { seats: [...keysFor(id).seats, token] });
}

/**
 * @param {string} id
 * @param {string} token
 */
export function dropSeat(id, token) {
  sessionStorage.removeItem(TABLE + id);
  keep(id, { seats: keysFor(id).seats.filter((each) => each !== token) });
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
