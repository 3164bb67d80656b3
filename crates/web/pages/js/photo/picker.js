// Takes a picture from the camera, a file, a drop or the clipboard.

import { button, div, h, icon } from '../dom.js';
import { fileInput } from '../files.js';
import { hasServer } from '../host.js';
import { say } from '../words.js';
import { openPicture } from './photo.js';
import { isPicture } from './picture.js';

/**
 * A file input opens the camera over plain HTTP too, where a page may not use the camera itself.
 * @param {{isPrimary?: boolean}} [options]
 */
export function picturePicker({ isPrimary } = {}) {
  const [camera, files] = ['environment', false].map((capture) =>
    fileInput(([file]) => openPicture(file), { accept: 'image/*', capture, hidden: true }),
  );
  return div(
    'stack picker',
    div(
      'links',
      button([icon('camera'), say('take-photo')], () => camera.click(), { class: isPrimary && 'primary' }),
      button(say('choose-picture'), () => files.click()),
    ),
    camera,
    files,
    h('p', { class: 'soft' }, `${say('drop-or-paste')} ${say(hasServer ? 'photo-is-sent' : 'photo-stays')}`),
  );
}

/**
 * Returns the picture that was pasted, if there is one. A spreadsheet copies its cells both as text and as a
 * picture, and then the text counts. A file manager copies a file with its name as the text.
 * @param {ClipboardEvent} event
 */
export function pastedPicture({ clipboardData }) {
  const picture = [...(clipboardData?.files ?? [])].find(isPicture);
  const text = clipboardData?.getData('text').trim() ?? '';
  return /[\t\n]/.test(text) ? undefined : picture;
}

/**
 * Takes a file that is dropped anywhere on the page. The browser would otherwise leave the app to show it.
 * @type {(signal: AbortSignal, onFile: (file: File) => void) => void}
 */
export function onDroppedFile(signal, onFile) {
  /** @param {DragEvent} event */
  function onDrag(event) {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    if (event.type === 'drop' && file) onFile(file);
  }
  document.addEventListener('dragover', onDrag, { signal });
  document.addEventListener('drop', onDrag, { signal });
}
