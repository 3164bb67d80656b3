// Wraps localStorage. Each entry is {"version":1,"data":…} under a key that starts with "hamle.".

const VERSION = 1;
const PREFIX = 'hamle.';

/**
 * `base` is what the storage held when the entry was first refused.
 * @typedef {{data: any, base: string | null, onConflict?: (data: any) => void}} Unsaved
 */

/**
 * This holds the entries that could not be written, because the browser refused or because a later version of
 * the app owns the key.
 * @type {Map<string, Unsaved>}
 */
const unsaved = new Map();

/** Returns whether everything has reached the storage. The event `savedchange` fires when that changes. */
export const isAllSaved = () => unsaved.size === 0;

/** @param {string} name */
function readText(name) {
  try {
    return localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

/** @param {string} name */
function readEntry(name) {
  try {
    return JSON.parse(readText(name) ?? 'null');
  } catch {
    return null;
  }
}

/** Writes what it can of the unsaved entries, and returns whether one was refused for lack of room. */
function writeUnsaved() {
  let isFull = false;
  for (const [name, { data, base, onConflict }] of unsaved) {
    if (readEntry(name)?.version > VERSION) continue;
    try {
      const isConflict = onConflict && readText(name) !== base;
      if (!isConflict) localStorage.setItem(PREFIX + name, JSON.stringify({ version: VERSION, data }));
      unsaved.delete(name);
      if (isConflict) onConflict(data);
    } catch (error) {
      isFull ||= error instanceof DOMException && error.name === 'QuotaExceededError';
    }
  }
  return isFull;
}

let makeRoom = () => false;

/** @param {() => boolean} removeOne It removes one entry that can be spared, and returns whether there was one. */
export function onStorageFull(removeOne) {
  makeRoom = removeOne;
}

/**
 * @template T
 * @param {string} name
 * @param {T} fallback
 * @returns {T}
 */
export function load(name, fallback) {
  const stored = readEntry(name);
  const data = unsaved.get(name)?.data ?? (stored?.version === VERSION ? stored.data : null);
  const hasExpectedType =
    data != null &&
    (fallback === null ||
      (typeof data === typeof fallback && Array.isArray(data) === Array.isArray(fallback)));
  return hasExpectedType ? data : fallback;
}

/**
 * Saves an entry, and retries all that failed before. If another tab writes an entry while it waits here,
 * that tab's stays, and `onConflict` gets this one's.
 * @type {(name: string, data: unknown, onConflict?: Unsaved['onConflict']) => void}
 */
export function save(name, data, onConflict) {
  const wasAllSaved = isAllSaved();
  const waiting = unsaved.get(name);
  unsaved.set(name, { data, onConflict, base: waiting ? waiting.base : readText(name) });
  let isFull = writeUnsaved();
  while (isFull && makeRoom()) isFull = writeUnsaved();
  if (isAllSaved() !== wasAllSaved) dispatchEvent(new Event('savedchange'));
}

/** @type {Promise<boolean> | undefined} */
let persistence;

/**
 * Asks the browser not to clear the storage by itself. Firefox puts the question to the user, so it is asked
 * only once there is work to keep.
 */
export function requestPersistence() {
  persistence ??= navigator.storage?.persist?.().catch(() => false);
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
  /** If true, a large Sudoku is enlarged on a phone, and scrolls. */
  zoomsSudoku: false,
};

export const settings = { ...DEFAULT_SETTINGS, ...load('settings', {}) };

/** @param {Partial<typeof settings>} changes */
export function changeSettings(changes) {
  Object.assign(settings, changes);
  save('settings', { ...load('settings', {}), ...changes });
}

/** Returns only the settings that the user has chosen. */
export const chosenSettings = () => load('settings', {});

/**
 * Takes over the settings of another device, except those that the user has chosen on this one.
 * @param {Record<string, unknown>} others
 */
export function mergeSettings(others) {
  const known = Object.entries(DEFAULT_SETTINGS).filter(
    ([name, usual]) => typeof others[name] === typeof usual,
  );
  changeSettings({ ...Object.fromEntries(known.map(([name]) => [name, others[name]])), ...chosenSettings() });
}

export const achievements = () => load('achieved', /** @type {string[]} */ ([]));

/** @param {string} achievement */
export const isAchieved = (achievement) => achievements().includes(achievement);

/** @param {string[]} added */
export const achieve = (...added) => save('achieved', [...new Set([...achievements(), ...added])]);
