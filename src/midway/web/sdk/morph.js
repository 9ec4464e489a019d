// A board is built afresh for every position. Changing only what differs keeps the focus and the
// scrolling, and spares the browser from painting every picture again.

/**
 * Makes the children of `shown` like those of `wanted`. Listeners are not carried over.
 * @param {Element} shown
 * @param {Element} wanted
 */
export function morph(shown, wanted) {
  const [old, fresh] = [byIdentity(shown), byIdentity(wanted)];
  for (const [identity, node] of old) if (!fresh.has(identity)) node.remove();
  let place = shown.firstChild;
  for (const [identity, node] of fresh) {
    const kept = old.get(identity);
    if (kept && kept === place) place = kept.nextSibling;
    else shown.insertBefore(kept ?? node, place);
    if (!kept || kept.isEqualNode(node)) continue;
    if (kept instanceof Element && node instanceof Element) {
      copyAttributes(kept, node);
      morph(kept, node);
    } else kept.textContent = node.textContent;
  }
}

/** @param {Element} parent */
function byIdentity(parent) {
  /** @type {Map<string, ChildNode>} */
  const children = new Map();
  for (const node of parent.childNodes) {
    const name = node instanceof Element && (node.getAttribute("data-key") ?? node.classList[0]);
    let identity = `${node.nodeName} ${name}`;
    while (children.has(identity)) identity += "'";
    children.set(identity, node);
  }
  return children;
}

/**
 * @param {Element} shown
 * @param {Element} wanted
 */
function copyAttributes(shown, wanted) {
  for (const name of shown.getAttributeNames())
    if (!wanted.hasAttribute(name)) shown.removeAttribute(name);
  for (const { name, value } of wanted.attributes) {
    if (shown.getAttribute(name) === value) continue;
    // The content security policy allows a style to be set only as a property.
    if (name === "style" && shown instanceof HTMLElement) shown.style.cssText = value;
    else shown.setAttribute(name, value);
  }
}
