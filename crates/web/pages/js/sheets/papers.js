// The pictures of a sheet and its key, and what there is to say about them.

import { div, fill, h } from '../dom.js';
import { say } from '../words.js';

/** @type {(source: string, alt: string) => HTMLImageElement} */
function picture(source, alt) {
  const src = URL.createObjectURL(new Blob([source], { type: 'image/svg+xml' }));
  return h('img', { src, alt, onload: () => URL.revokeObjectURL(src) });
}

export class Papers {
  #problem = h('p', { class: 'message bad', role: 'alert' });
  #pictures = div('papers');
  element = div('stack', this.#problem, this.#pictures);

  /** @param {boolean} isBusy */
  setBusy(isBusy) {
    if (isBusy) this.#pictures.setAttribute('aria-busy', 'true');
    else this.#pictures.removeAttribute('aria-busy');
  }

  /** @param {Schemas['Preview']} preview */
  show({ sheet, key, warnings }) {
    fill(this.#pictures, picture(sheet, say('sheet-preview')), picture(key, say('key-preview')));
    this.complain(warnings.join(' '));
  }

  clear() {
    fill(this.#pictures);
  }

  /** @param {string} text */
  complain(text) {
    this.#problem.textContent = text;
  }
}
