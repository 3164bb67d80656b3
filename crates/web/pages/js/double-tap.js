// Ignores the second tap of a double tap when the first has put a different control under the finger.

const DOUBLE_TAP_MS = 400;
const FINGER_PX = 12;

/** @type {{time: number, x: number, y: number, control: Element | null} | null} */
let lastTap = null;

/** @param {EventTarget | null} target */
const controlOf = (target) =>
  target instanceof Element ? target.closest('button, a, summary, label, [role=gridcell]') : null;

/**
 * A control that was drawn again counts as the same one if it has the same `data-key`.
 * @type {(one: Element | null, other: Element | null) => boolean}
 */
const isSameControl = (one, other) =>
  one === other ||
  (!!one?.hasAttribute('data-key') && one.getAttribute('data-key') === other?.getAttribute('data-key'));

/** @param {MouseEvent} event */
function onClick(event) {
  // A click from a key or a script has a click count of 0.
  if (event.detail === 0) return;
  const control = controlOf(event.target);
  const tap = { time: event.timeStamp, x: event.clientX, y: event.clientY, control };
  const isSecondTap =
    lastTap &&
    tap.time - lastTap.time < DOUBLE_TAP_MS &&
    Math.hypot(tap.x - lastTap.x, tap.y - lastTap.y) < FINGER_PX;
  const isWhereFirstTapWas = () =>
    lastTap && isSameControl(control, controlOf(document.elementFromPoint(lastTap.x, lastTap.y)));
  if (isSecondTap && !isSameControl(control, lastTap?.control ?? null) && isWhereFirstTapWas()) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    lastTap = tap;
  }
}

export function guardAgainstDoubleTaps() {
  addEventListener('click', onClick, { capture: true });
  // If the user types or chooses from a list between two taps, they are not a double tap.
  addEventListener('keydown', () => (lastTap = null), { capture: true });
  addEventListener('change', (event) => {
    if (event.target instanceof HTMLSelectElement) lastTap = null;
  });
}
