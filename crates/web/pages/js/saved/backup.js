// Writes all of the user's work to one file, and merges such a file into what the browser holds.

import { failure } from '../errors.js';
import { achieve, achievements, chosenSettings, mergeSettings } from '../store.js';
import { KINDS } from './kinds.js';

const FORMAT = 'hamle-work';
const VERSION = 1;
/** This is several times what a browser's storage holds. */
const MAX_BYTES = 50_000_000;

/** @typedef {Record<'new' | 'known' | 'continued' | 'copied' | 'damaged', number>} Counts */

export function backupFile() {
  const work = KINDS.map(({ collection }) => [
    collection.kind,
    collection.items().filter(({ isUntouched }) => !isUntouched),
  ]);
  const backup = {
    format: FORMAT,
    version: VERSION,
    work: Object.fromEntries(work),
    achieved: achievements(),
    settings: chosenSettings(),
  };
  return new Blob([JSON.stringify(backup)], { type: 'application/json' });
}

/** @param {Blob} file */
async function parse(file) {
  if (file.size > MAX_BYTES) throw failure('not-a-backup');
  const backup = await new Response(file).json().catch(() => null);
  if (backup?.format !== FORMAT || !(backup.work instanceof Object)) throw failure('not-a-backup');
  if (backup.version !== VERSION) throw failure('later-backup');
  return backup;
}

/**
 * Anyone can edit a file, so an item is taken only if it is a true game that My games can show.
 * @type {(kind: (typeof KINDS)[number], item: any) => boolean}
 */
function isSound({ collection, summarise, isTrue = () => true }, item) {
  try {
    const hasTimes = [item.usedAt, item.deletedAt ?? 0].every((time) => new Date(time).getTime() === time);
    return hasTimes && collection.isValid(item.work) && isTrue(item.work) && !!summarise(item.work);
  } catch {
    return false;
  }
}

/**
 * Merges a file into the stored work, and counts what became of its items. It deletes nothing.
 * @type {(file: Blob) => Promise<Counts>}
 */
export async function mergeBackup(file) {
  const { work, achieved, settings } = await parse(file);
  const counts = { new: 0, known: 0, continued: 0, copied: 0, damaged: 0 };
  for (const [name, items] of Object.entries(work)) {
    const kind = KINDS.find(({ collection }) => collection.kind === name);
    for (const item of [items].flat())
      counts[kind && isSound(kind, item) ? kind.collection.merge(item) : 'damaged'] += 1;
  }
  achieve(...[achieved].flat().filter((id) => typeof id === 'string'));
  mergeSettings(Object(settings));
  return counts;
}
