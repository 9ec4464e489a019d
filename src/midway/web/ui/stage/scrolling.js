// Whatever scrolls shows that it does, and what matters now is brought into view.

const BOXES = ".scroller, .board, dialog";

/** @param {Element} box */
export function markEdges(box) {
  const { scrollTop, scrollLeft, scrollHeight, scrollWidth, clientHeight, clientWidth } = box;
  const hidden = {
    top: scrollTop,
    left: scrollLeft,
    bottom: scrollHeight - clientHeight - scrollTop,
    right: scrollWidth - clientWidth - scrollLeft,
  };
  const edges = Object.entries(hidden).flatMap(([edge, pixels]) => (pixels > 6 ? edge : []));
  box.setAttribute("data-more", edges.join(" "));
}

/** @param {Element} within */
export function watchScrolling(within) {
  const mark = (/** @type {Event} */ { target }) =>
    target instanceof Element && target.matches(BOXES) && markEdges(target);
  within.addEventListener("scroll", mark, true);
}

/** @param {Element} within */
export function markScrolling(within) {
  for (const box of within.querySelectorAll(BOXES)) markEdges(box);
}

/**
 * As many of them as fit, and the first for sure.
 * @param {Element[]} elements
 */
export function bringIntoView(elements) {
  for (const element of elements.toReversed())
    element.scrollIntoView({ block: "nearest", inline: "nearest" });
}
