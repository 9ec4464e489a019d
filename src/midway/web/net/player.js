// The player whom the server knows by this browser's cookie.

import { call, passing } from "./api.js";
import { keep, keepName, keysFor, myName, myTables } from "./storage.js";

/** @import { Listing, Profile } from "../protocol.js" */

const BATCH = 50;
const NOBODY = "nobody"; // adopts the tables of a device that was signed out

/** @type {Promise<Profile> | null} */
let asked = null;

/** Whether a token is only a handle, which is of no use without the cookie. */
export const isHeld = (/** @type {string} */ token) => token.startsWith("held:");

/** The first call also hands the server whatever only this browser knows of. */
export function whoAmI() {
  return (asked ??= introduce().catch((error) => {
    asked = null;
    throw error;
  }));
}

/** @param {string} name */
export async function rename(name) {
  /** @type {Profile} */
  const profile = await call("/me", { name });
  keepName(name);
  if (profile.id) localStorage.setItem("named", name);
}

async function introduce() {
  /** @type {Profile} */
  let profile = await call("/me", {});
  if (profile.signed_out) {
    for (const id of myTables()) if (keysFor(id).adopted) keep(id, { adopted: NOBODY });
    if (myName() === localStorage.getItem("named")) keepName("");
  }
  const owed = myTables().filter((id) => ![profile.id, NOBODY].includes(`${keysFor(id).adopted}`));
  while (owed.length) {
    const ids = owed.splice(0, BATCH);
    profile = await call("/me", { tables: Object.fromEntries(ids.map((id) => [id, tokens(id)])) });
    for (const id of ids) if (profile.id) keep(id, { adopted: profile.id });
  }
  const typedHere = myName() !== localStorage.getItem("named") || !profile.name;
  if (profile.id && myName() && typedHere)
    await rename(myName()).catch(({ status }) => passing(status) || keepName(""));
  else if (profile.name) takeName(profile.name);
  return profile;
}

/** @param {string} name as the server has it */
export function takeName(name) {
  keepName(name);
  localStorage.setItem("named", name);
}

/** @param {string} id */
export function tokens(id) {
  const { seats, host } = keysFor(id);
  return [...seats, host ?? []].flat().slice(-16);
}

/** The last that the server gave, for when it cannot be reached. */
export function lastListing() {
  return /** @type {Listing | null} */ (JSON.parse(localStorage.getItem("tables") ?? "null"));
}

export async function listing() {
  await whoAmI();
  /** @type {Listing} */
  let listed;
  do listed = await call("/me/tables");
  while (listed.partial);
  const live = listed.tables.filter(({ stage }) => stage === "lobby" || stage === "playing");
  localStorage.setItem("tables", JSON.stringify({ ...listed, tables: live, rivals: [] }));
  return listed;
}
