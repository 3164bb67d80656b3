// Shows the focus ring for the keyboard and hides it for a pointer. Safari has no :focus-visible before 15.4,
// so the style sheets use a class on <html>, which this module maintains from the moment it is loaded.

const { classList } = document.documentElement;

/** Returns whether the last input came from a mouse or a finger, and not from a key. */
export const isPointing = () => classList.contains('pointing');

/**
 * A shortcut, or a modifier that is held for a click, does not count as keyboard use.
 * @param {KeyboardEvent} event
 */
function noteKey({ key, altKey, ctrlKey, metaKey }) {
  if (key === 'Tab' || !(key === 'Shift' || altKey || ctrlKey || metaKey)) classList.remove('pointing');
}

addEventListener('pointerdown', () => classList.add('pointing'), { capture: true });
addEventListener('keydown', noteKey, { capture: true });
