// The compact form of an update, which engine/patches.py writes.

/**
 * What a list of edits makes of a value, which stays as it is.
 * @param {any} value
 * @param {any[][]} edits
 */
export function patched(value, edits) {
  return edits.reduce((before, [path, ...how]) => edited(before, path, how), value);
}

/**
 * @param {any} value
 * @param {(string | number)[]} path
 * @param {any[]} how a new value, or how much of a list to keep and what to add
 * @returns {any}
 */
function edited(value, [key, ...rest], how) {
  if (key === undefined) return how.length === 1 ? how[0] : [...value.slice(0, how[0]), ...how[1]];
  const copy = Array.isArray(value) ? [...value] : { ...value };
  copy[key] = edited(value[key], rest, how);
  return copy;
}

/**
 * With each card's face in place of its number.
 * @param {any} value
 * @param {object[]} cards
 * @returns {any}
 */
export function withFaces(value, cards) {
  if (Array.isArray(value)) return value.map((part) => withFaces(part, cards));
  if (value === null || typeof value !== "object") return value;
  const { $: kind, ...rest } = value;
  const parts = Object.entries(rest).map(([key, part]) => [key, withFaces(part, cards)]);
  return { ...cards[kind], ...Object.fromEntries(parts) };
}
