/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {string | Record<string, string | number | boolean | null>} Attributes or a class */

/**
 * Builds an element. Text only ever becomes a text node, so nobody's words can turn into markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...(Child | Child[])} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, attributes = "", ...children) {
  return dress(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...(Child | Child[])} children
 */
export function svg(tag, attributes = "", ...children) {
  return dress(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
function dress(element, attributes, children) {
  const named = typeof attributes === "string" ? { class: attributes || null } : attributes;
  for (const [name, value] of Object.entries(named)) {
    if (value !== false && value !== null)
      element.setAttribute(name, value === true ? "" : `${value}`);
  }
  fill(element, ...children);
  return element;
}

/**
 * Replaces an element's children, leaving out the empty ones.
 * @param {Element} element
 * @param {...(Child | Child[])} children
 */
export function fill(element, ...children) {
  const present = children.flat().filter((child) => child || child === 0);
  element.replaceChildren(...present.map((child) => (child instanceof Node ? child : `${child}`)));
}

/**
 * Redraws, and leaves the focus on the same control or on its namesake.
 * @param {Element} within
 * @param {() => void} redraw
 */
export function keepingFocus(within, redraw) {
  const before = document.activeElement;
  const inside = before && within.contains(before);
  redraw();
  if (!inside) return;
  /** @param {Element} control */
  const name = (control) =>
    control.getAttribute("data-key") ??
    control.ariaLabel ??
    control.getAttribute("name") ??
    control.textContent;
  const controls = [...within.querySelectorAll(before.tagName)];
  const after = before.isConnected ? before : controls.find((each) => name(each) === name(before));
  if (after instanceof HTMLElement) after.focus({ preventScroll: true });
}

/** @param {number} share */
export function percent(share) {
  const rounded = Math.round(100 * share);
  if (rounded === 0 && share > 0) return "<1%";
  return rounded === 100 && share < 1 ? ">99%" : `${rounded}%`;
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function plural(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {string} words */
export function capital(words) {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** @type {Map<string, number>} */
const widths = new Map();

/** @param {string} word in bold, in the wider of the page's two typefaces */
function emsOf(word) {
  const ruler = widths.has(word) ? null : document.createElement("canvas").getContext("2d");
  if (ruler) {
    const style = getComputedStyle(document.body);
    const measured = [style.fontFamily, style.getPropertyValue("--display")].map((family) => {
      ruler.font = `700 100px ${family}`;
      return ruler.measureText(word).width / 96; // small letters are rounded up
    });
    widths.set(word, Math.max(...measured));
  }
  return widths.get(word) ?? 1;
}

/**
 * Tells the style sheet how wide the widest word is, so that it can make that fit.
 * @param {HTMLElement} element
 * @param {string | RegExp} breaks where a line may break
 */
export function fitted(element, breaks = " ") {
  const ems = Math.max(...element.textContent.split(breaks).map(emsOf));
  element.style.setProperty("--ems", ems.toFixed(2));
  return element;
}
