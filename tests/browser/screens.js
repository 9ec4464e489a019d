// What is wrong with a table's layout just now, as a list of complaints.

() => {
  const faults = [];
  const name = (each) => (each.dataset?.key ?? each.textContent).trim().slice(0, 30);
  const overlap = (a, b) => ({
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const size = (box) => Math.min(box.right - box.left, box.bottom - box.top);
  const whole = (box, seen, slack) =>
    ["left", "top", "right", "bottom"].every((edge) => Math.abs(box[edge] - seen[edge]) <= slack);
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };

  /** What is left of a box inside the screen and its ancestors. Scrolling is not cutting. */
  function seen(box, from, scrolling = true) {
    let part = box;
    const free = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };
    for (let each = from; each; each = each.parentElement) {
      const { overflowX, overflowY, display } = getComputedStyle(each);
      if (overflowX === "visible" || display === "contents") continue;
      const { left, top, right, bottom } = each.getBoundingClientRect();
      const [across, down] = [overflowX, overflowY].map((each) => !scrolling && each === "auto");
      part = overlap(part, { ...free, ...(across || { left, right }), ...(down || { top, bottom }) });
      if (across || down) return part;
    }
    return overlap(part, screen);
  }

  function landsOn(element) {
    const { left, top, right, bottom } = seen(element.getBoundingClientRect(), element.parentElement);
    return element.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
  }

  function inView(element) {
    const box = element.getBoundingClientRect();
    return whole(box, seen(box, element.parentElement), 1.5) && landsOn(element);
  }

  const all = (selector) => [...document.querySelectorAll(selector)];
  const over = all("[data-result]").length;
  for (const each of all("[data-score], [data-prompt], .afterwards > *, [data-result] h2"))
    if (!inView(each)) faults.push(`not in view: ${name(each)}`);
  if (!over && all("[data-prompt]").length !== 1) faults.push("no prompt");
  if (!over && !all("[data-action]").some(inView)) faults.push("no answer in view");
  if (!all(".exit.lit").length)
    for (const each of all(".park [data-action]"))
      if (!inView(each) && !all(".pinned.shown").length) faults.push(`out of sight: ${name(each)}`);
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("the page scrolls");
  for (const box of all(".scroller, .board"))
    if (box.scrollHeight - box.clientHeight > 14 && box.clientHeight && !box.dataset.more)
      faults.push(`scrolls unmarked: ${box.className}`);

  const sheet = document.querySelector(".pinned.shown");
  const covered = (box) =>
    sheet && getComputedStyle(sheet).zIndex === "7" && size(overlap(box, sheet.getBoundingClientRect())) > 0;
  for (const each of all(".table button, .masthead :is(a, button), .pinned.shown")) {
    const box = seen(each.getBoundingClientRect(), each.parentElement);
    const hidden = covered(box) && !sheet.contains(each);
    if (size(box) > 12 && !hidden && !landsOn(each)) faults.push(`a tap misses: ${name(each)}`);
  }

  const lines = [];
  const texts = document.createTreeWalker(document.querySelector(".table"), NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); ) {
    const parent = text.parentElement;
    const unseen = !text.data.trim() || parent.closest(".unseen, .zone > h2, .story, details:not([open]) ul");
    const range = new Range();
    for (const { index, 0: word } of unseen ? [] : text.data.matchAll(/(?<!\p{L})\p{L}{2,14}(?!\p{L})/gu)) {
      (range.setStart(text, index), range.setEnd(text, index + word.length));
      const tops = [...range.getClientRects()].flatMap(({ top, width }) => (width > 1 ? top : []));
      if (new Set(tops).size > 1) faults.push(`broken: ${word}`);
    }
    range.selectNode(text);
    for (const { left, top, right, bottom, height } of unseen ? [] : range.getClientRects()) {
      // A line's box is taller than its letters.
      const box = { left, right, top: top + height / 4, bottom: bottom - height / 4 };
      const uncut = seen(box, parent, false);
      if (!whole(box, uncut, 1.5) && (size(uncut) > 0 || !parent.closest(".details")))
        faults.push(`clipped: ${name(text)}`);
      const shown = seen(box, parent);
      if (size(shown) > 0 && (!covered(shown) || sheet.contains(text))) lines.push([shown, text]);
    }
  }
  for (const [at, [box, text]] of lines.entries())
    for (const [other, rival] of lines.slice(at + 1))
      if (text !== rival && size(overlap(box, other)) > 1.5)
        faults.push(`overlap: ${name(text)} and ${name(rival)}`);
  return [...new Set(faults)];
};
