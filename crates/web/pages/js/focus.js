// The keyboard's focus is shown and a pointer's is not. Safari has no :focus-visible before 15.4, so the
// style sheets go by a class on <html>, which this module keeps from the moment it is loaded.

const { classList } = document.documentElement;

/** Whether a mouse or a finger was used last, and not a key. */
export const isPointing = () => classList.contains('pointing');

/** @param {KeyboardEvent} event A shortcut, or a key that is held for a click, changes nothing. */
function noteKey({ key, altKey, ctrlKey, metaKey }) {
  if (key === 'Tab' || !(key === 'Shift' || altKey || ctrlKey || metaKey)) classList.remove('pointing');
}

addEventListener('pointerdown', () => classList.add('pointing'), { capture: true });
addEventListener('keydown', noteKey, { capture: true });
