// Half of a double tap must not press whatever the first half has brought under the finger.

const DOUBLE_TAP_MS = 400;
const FINGER_PX = 12;

/** @type {{time: number, x: number, y: number, control: Element | null} | null} */
let lastTap = null;

/** @param {EventTarget | null} target */
const controlOf = (target) =>
  target instanceof Element ? target.closest('button, a, summary, label, [role=gridcell]') : null;

/**
 * A control that was drawn again is the same if its key is.
 * @type {(one: Element | null, other: Element | null) => boolean}
 */
const isSameControl = (one, other) =>
  one === other ||
  (!!one?.hasAttribute('data-key') && one.getAttribute('data-key') === other?.getAttribute('data-key'));

/** @param {MouseEvent} event */
function onClick(event) {
  // Keys and scripts click as well, but with no count.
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
  // Whoever types or chooses from a list in between does not tap twice.
  addEventListener('keydown', () => (lastTap = null), { capture: true });
  addEventListener('change', (event) => {
    if (event.target instanceof HTMLSelectElement) lastTap = null;
  });
}
