// Handles the keys that all games share.

/**
 * Returns the cell to which an arrow key, Home or End leads, or null for any other key. The edges wrap.
 * @type {(key: string, index: number, width: number, height: number) => number | null}
 */
export function stepInGrid(key, index, width, height) {
  const row = Math.floor(index / width);
  const col = index % width;
  /** @type {Record<string, {down: number, right: number}>} */
  const steps = {
    ArrowLeft: { down: 0, right: -1 },
    ArrowRight: { down: 0, right: 1 },
    ArrowUp: { down: -1, right: 0 },
    ArrowDown: { down: 1, right: 0 },
    Home: { down: 0, right: -col },
    End: { down: 0, right: width - 1 - col },
  };
  const step = steps[key];
  if (!step) return null;
  return ((row + step.down + height) % height) * width + ((col + step.right + width) % width);
}

/**
 * Listens for keys anywhere but in a form field. The handler returns whether it used the key.
 * @type {(signal: AbortSignal, handler: (event: KeyboardEvent) => boolean) => void}
 */
export function onKeys(signal, handler) {
  const listener = (/** @type {KeyboardEvent} */ event) => {
    const isTyping = event.target instanceof Element && event.target.matches('input, select, textarea');
    if (!isTyping && !event.altKey && handler(event)) event.preventDefault();
  };
  document.addEventListener('keydown', listener, { signal });
}

/** @param {KeyboardEvent} event */
function commandOf({ key, ctrlKey, metaKey, shiftKey }) {
  const letter = key.toLowerCase();
  if (!ctrlKey && !metaKey) return /** @type {const} */ ({ h: 'hint', escape: 'closeHint' })[letter];
  if (letter === 'z') return shiftKey ? 'redo' : 'undo';
  return letter === 'y' ? 'redo' : undefined;
}

/**
 * Binds H, Escape, Ctrl+Z and Ctrl+Y to those of the actions that the page has.
 * @type {(signal: AbortSignal, actions: {[name in 'hint' | 'closeHint' | 'undo' | 'redo']?: () => unknown}) => void}
 */
export function onCommandKeys(signal, actions) {
  onKeys(signal, (event) => {
    const command = commandOf(event);
    if (!command) return false;
    actions[command]?.();
    return command in actions;
  });
}
