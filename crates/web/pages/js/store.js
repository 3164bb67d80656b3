// Wraps localStorage. Each entry is {"version":1,"data":…} under a key that starts with "hamle.".

const VERSION = 1;
const PREFIX = 'hamle.';

/**
 * This holds the entries that could not be written, because the browser refused or because a later version of
 * the app owns the key.
 * @type {Map<string, unknown>}
 */
const unsaved = new Map();

/** Returns whether everything has reached the storage. The event `savedchange` fires when that changes. */
export const isAllSaved = () => unsaved.size === 0;

/** @param {string} name */
function readEntry(name) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name) ?? 'null');
  } catch {
    return null;
  }
}

/** @type {(name: string, data: unknown) => boolean} */
function write(name, data) {
  try {
    if (readEntry(name)?.version > VERSION) return false;
    localStorage.setItem(PREFIX + name, JSON.stringify({ version: VERSION, data }));
    return true;
  } catch {
    return false;
  }
}

function writeUnsaved() {
  for (const [name, data] of unsaved) if (write(name, data)) unsaved.delete(name);
}

/**
 * @template T
 * @param {string} name
 * @param {T} fallback
 * @returns {T}
 */
export function load(name, fallback) {
  const stored = readEntry(name);
  const data = unsaved.get(name) ?? (stored?.version === VERSION ? stored.data : null);
  const hasExpectedType =
    data != null &&
    (fallback === null ||
      (typeof data === typeof fallback && Array.isArray(data) === Array.isArray(fallback)));
  return hasExpectedType ? data : fallback;
}

/**
 * Saves an entry, and retries all that failed before. If one fails, listeners to `storagefull` may free
 * space.
 * @type {(name: string, data: unknown) => void}
 */
export function save(name, data) {
  const wasAllSaved = isAllSaved();
  unsaved.set(name, data);
  writeUnsaved();
  if (!isAllSaved()) {
    dispatchEvent(new Event('storagefull'));
    writeUnsaved();
  }
  if (isAllSaved() !== wasAllSaved) dispatchEvent(new Event('savedchange'));
}

/** @param {string} name */
export function removeEntry(name) {
  unsaved.delete(name);
  if (readEntry(name)) localStorage.removeItem(PREFIX + name);
}

/** @param {string} prefix */
export function namesStartingWith(prefix) {
  const names = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(PREFIX)) names.add(key.slice(PREFIX.length));
  } catch {
    // Storage is blocked.
  }
  return [...names].filter((name) => name.startsWith(prefix));
}

/**
 * Calls `listener` whenever another tab may have changed something. A suspended page misses `storage` events,
 * so a change of visibility counts too.
 * @type {(signal: AbortSignal, listener: () => void) => void}
 */
export function onOtherTabChange(signal, listener) {
  addEventListener('storage', listener, { signal });
  document.addEventListener('visibilitychange', listener, { signal });
}

const DEFAULT_SETTINGS = {
  language: navigator.languages.find((tag) => /^(tr|en)\b/.test(tag))?.slice(0, 2) ?? 'en',
  /** This is "light", "dark", or empty to follow the system. */
  theme: '',
  /** Cells are named like "r4c2" or "b4". If this is empty, the language decides. */
  cells: '',
  highlights: true,
  clashes: true,
  cleansNotes: true,
  timer: true,
  /** If true, Lambada's hints follow the method of its lessons instead of the shortest solution. */
  hintsByHand: false,
  /** If true, a large Lambada board shrinks to fit instead of scrolling. */
  fitsLambada: false,
  /** If true, a large Sudoku with notes shrinks to fit instead of scrolling. */
  fitsSudoku: false,
};

export const settings = { ...DEFAULT_SETTINGS, ...load('settings', {}) };

/** @param {Partial<typeof settings>} changes */
export function changeSettings(changes) {
  Object.assign(settings, changes);
  save('settings', { ...load('settings', {}), ...changes });
}

/** @param {string} achievement */
export const isAchieved = (achievement) =>
  load('achieved', /** @type {string[]} */ ([])).includes(achievement);

/** @param {string} achievement */
export const achieve = (achievement) =>
  save('achieved', [...new Set([...load('achieved', []), achievement])]);
