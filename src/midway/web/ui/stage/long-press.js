// Safari on a phone sends no contextmenu event for a long press, so this does.

const HOLD_MS = 600; // longer than other browsers take to send their own
const DRIFT = 10;

/** @param {HTMLElement} within */
export function onLongPress(within) {
  /** @type {PointerEvent | null} */
  let held = null;
  let pressed = false;
  within.addEventListener("pointerdown", (down) => {
    [held, pressed] = [down.pointerType === "touch" && down.isPrimary ? down : null, false];
    setTimeout(() => {
      if (held !== down) return;
      pressed = true;
      down.target?.dispatchEvent(new Event("contextmenu", { bubbles: true }));
    }, HOLD_MS);
  });
  within.addEventListener("pointermove", ({ x, y }) => {
    if (held && Math.hypot(x - held.x, y - held.y) > DRIFT) held = null;
  });
  for (const kind of ["pointerup", "pointercancel", "contextmenu"])
    within.addEventListener(kind, () => (held = null));
  within.addEventListener("touchend", (lift) => pressed && lift.preventDefault()); // no click follows
}
