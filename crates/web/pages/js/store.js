// What the browser keeps: each entry is {"version":1,"data":…} under a key that starts with "hamle.".

const VERSION = 1;
const GAMES_KEPT = 12;

/**
 * Stands in when the browser refuses to store, or holds a later version's entry.
 * @type {Map<string, unknown>}
 */
const unsaved = new Map();

/** @param {string} name */
function entry(name) {
  try {
    return JSON.parse(localStorage.getItem(`hamle.${name}`) ?? 'null');
  } catch {
    return null;
  }
}

/**
 * @template T
 * @param {string} name
 * @param {T} usual
 * @returns {T}
 */
export function load(name, usual) {
  const data = unsaved.get(name) ?? (entry(name)?.version === VERSION ? entry(name).data : null);
  const isOfItsKind =
    data != null &&
    (usual === null || (typeof data === typeof usual && Array.isArray(data) === Array.isArray(usual)));
  return isOfItsKind ? data : usual;
}

/** @type {(name: string, data: unknown) => void} */
export function save(name, data) {
  try {
    if (entry(name)?.version > VERSION) throw new Error('written by a later version');
    localStorage.setItem(`hamle.${name}`, JSON.stringify({ version: VERSION, data }));
    unsaved.delete(name);
  } catch {
    if (unsaved.size === 0) dispatchEvent(new Event('unsaved'));
    unsaved.set(name, data);
  }
}

/**
 * The last few games of one kind, the latest first, so that opening a link loses no other game.
 * @template {{id: string}} T
 */
export class Shelf {
  /** @type {string} */
  #name;
  /** @type {(game: T) => unknown} */
  #isSound;

  /**
   * @param {string} name
   * @param {(game: T) => unknown} isSound
   */
  constructor(name, isSound) {
    this.#name = name;
    this.#isSound = isSound;
  }

  all() {
    return load(this.#name, /** @type {T[]} */ ([])).filter((game) => {
      try {
        return this.#isSound(game);
      } catch {
        return false;
      }
    });
  }

  /** @param {string | null} id With null, the latest. */
  find(id) {
    return this.all().find((game) => id === null || game.id === id);
  }

  /** @param {T} game */
  keep(game) {
    save(this.#name, [game, ...this.all().filter((other) => other.id !== game.id)].slice(0, GAMES_KEPT));
  }
}

const USUAL_SETTINGS = {
  language: navigator.languages.find((tag) => /^(tr|en)\b/.test(tag))?.slice(0, 2) ?? 'en',
  /** "light", "dark", or empty to follow the system. */
  theme: '',
  /** "r4c2", "b4", or empty to follow the language. */
  cells: '',
  highlights: true,
  clashes: true,
  cleansNotes: true,
  timer: true,
};

export const settings = { ...USUAL_SETTINGS, ...load('settings', {}) };

/** @param {Partial<typeof settings>} changes */
export function changeSettings(changes) {
  Object.assign(settings, changes);
  save('settings', { ...load('settings', {}), ...changes });
}

/** @param {string} what */
export const isAchieved = (what) => load('achieved', /** @type {string[]} */ ([])).includes(what);

/** @param {string} what */
export const achieve = (what) => save('achieved', [...new Set([...load('achieved', []), what])]);
