// The tokens and the name that this browser remembers.

/**
 * @param {string} id
 * @param {"host" | "seat"} role
 */
export function tokenFor(id, role) {
  const linked = new URLSearchParams(location.hash.slice(1)).get(role);
  return linked ?? localStorage.getItem(`${role}:${id}`);
}

/**
 * @param {string} id
 * @param {"host" | "seat"} role
 * @param {string} token
 */
export function keepToken(id, role, token) {
  localStorage.setItem(`${role}:${id}`, token);
}

export function myName() {
  return localStorage.getItem("name") ?? "";
}

/** @param {string} name */
export function keepName(name) {
  localStorage.setItem("name", name);
}
