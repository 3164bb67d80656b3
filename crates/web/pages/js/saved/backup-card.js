// Builds the card in "My games" with which all work is saved to a file, and brought back from one.

import { button, div, fill, h } from '../dom.js';
import { download, fileInput } from '../files.js';
import { requestPersistence } from '../store.js';
import { Task } from '../task.js';
import { say } from '../words.js';
import { backupFile, mergeBackup } from './backup.js';

function saveToFile() {
  // Swedish writes the local date as 2027-01-31.
  download(backupFile(), `hamle-${new Date().toLocaleDateString('sv')}.json`);
}

/** @param {import('./backup.js').Counts} counts */
function describe(counts) {
  const outcomes = /** @type {const} */ (['new', 'continued', 'copied', 'known', 'damaged']);
  const lines = outcomes
    .filter((name) => counts[name])
    .map((name) => say(`merged-${name}`, { count: counts[name] }));
  return lines.join(' ') || say('merged-nothing');
}

/** @param {() => void} onMerged */
export function backupCard(onMerged) {
  const result = h('p', { class: 'message', role: 'status' });
  /** @type {(text: string, isBad?: boolean) => void} */
  function show(text, isBad = true) {
    fill(result, text).classList.toggle('bad', isBad);
    result.scrollIntoView({ block: 'nearest' });
  }
  const mergeTask = new Task(async (_, /** @type {File} */ file) => {
    const counts = await mergeBackup(file);
    requestPersistence();
    onMerged();
    show(describe(counts), counts.damaged > 0);
  }, show);
  const input = fileInput(([file]) => mergeTask.run(file), { hidden: true });
  return div(
    'card stack',
    h('p', { class: 'soft' }, say('backup-help')),
    div(
      'links',
      button(say('save-to-file'), saveToFile),
      button(say('bring-from-file'), () => input.click()),
    ),
    input,
    result,
  );
}
