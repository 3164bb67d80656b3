// Shows the preview images of a sheet and its key.

import { div, fill, h } from '../dom.js';
import { say } from '../words.js';

/** @type {(source: string, alt: string) => HTMLImageElement} */
function picture(source, alt) {
  const src = URL.createObjectURL(new Blob([source], { type: 'image/svg+xml' }));
  return h('img', { src, alt });
}

export class Preview {
  element = div('papers');

  /** @param {boolean} isBusy */
  setBusy(isBusy) {
    if (isBusy) this.element.setAttribute('aria-busy', 'true');
    else this.element.removeAttribute('aria-busy');
  }

  /** @param {Schemas['Preview']} preview */
  show({ sheet, puzzles, key }) {
    this.clear();
    fill(
      this.element,
      picture(sheet, say('sheet-preview')),
      puzzles && picture(puzzles, say('puzzles-preview')),
      key && picture(key, say('key-preview')),
    );
  }

  clear() {
    for (const { src } of this.element.querySelectorAll('img')) URL.revokeObjectURL(src);
    fill(this.element);
    this.setBusy(false);
  }
}
