// What the workshop shows is in its address, so that a reload keeps it. On a phone a card is a
// page of its own, one step from the list, and Back returns to the same place in the list.

/** @param {string} name */
export const asked = (name) => new URLSearchParams(location.search).get(name);

/** @type {(draft: string, card?: string | null) => string} */
export function address(draft, card) {
  return `${location.pathname}?${new URLSearchParams({ draft, ...(card && { card }) })}`;
}

export const onePane = () => matchMedia("(max-width: 859.98px)").matches;

/**
 * @param {string} draft its id
 * @param {() => void} show what the address asks for
 * @returns {(card: string | null) => void} to go to a card, or to the list
 */
export function navigation(draft, show) {
  let leaving = false;
  history.scrollRestoration = "manual";
  addEventListener("popstate", () => {
    leaving = false;
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    show();
    scrollTo(0, asked("card") ? 0 : (history.state?.scrolled ?? 0));
  });
  return (card) => {
    if (leaving) return;
    if (!card && history.state?.fromList) return void ((leaving = true), history.back());
    if (card && !asked("card") && onePane()) {
      history.replaceState({ scrolled: scrollY }, "");
      history.pushState({ fromList: true }, "", address(draft, card));
    } else history.replaceState(history.state, "", address(draft, card));
    show();
    if (card || !onePane()) scrollTo(0, 0);
  };
}
