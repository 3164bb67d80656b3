// Leads from a picture to its reading: it asks for a picture, waits for the reader, and shows the grid or its corners.

import { button, div, fill, gameLayout, h, link } from '../dom.js';
import { onKeys } from '../keys.js';
import { announce, toast } from '../notices.js';
import { Task } from '../task.js';
import { say } from '../words.js';
import { CornerFrame } from './corner-frame.js';
import { latestPhoto, openPicture } from './photo.js';
import { onDroppedFile, pastedPicture, picturePicker } from './picker.js';
import { Review } from './review.js';

/** @typedef {import('./geometry.js').Point} Point */
/** @typedef {import('./photo.js').Photo} Photo */

const typeInstead = () => link(say('photo-type-instead'), '#/sudoku/enter');

/** @param {import('../dom.js').Child[]} messages */
const startCard = (...messages) =>
  div(
    'card stack photo-start',
    h('h1', {}, say('photo-title')),
    ...messages,
    picturePicker({ isPrimary: true }),
    typeInstead(),
  );

class PhotoController {
  #photo;
  /** @type {Review | null} */
  review = null;
  element = h('div');

  #finding = new Task(
    async (signal) => {
      this.#show(startCard(h('p', { class: 'message' }, say('photo-reading'))));
      await this.#photo.findGrids(signal);
      this.#draw();
    },
    (text) => {
      // A file that could not be decoded would only fail again.
      const retry = this.#photo.picture && button(say('retry'), () => this.#finding.run());
      this.#show(startCard(h('p', { class: 'message bad' }, text), retry));
    },
  );

  #rereading = new Task(async (signal, /** @type {Point[]} */ corners) => {
    await this.#photo.readWithin(corners, signal);
    this.#draw();
  });

  /** @param {Photo} photo */
  constructor(photo) {
    this.#photo = photo;
    if (photo.reading || photo.corners) this.#draw();
    else this.#finding.run();
  }

  #draw() {
    const photo = this.#photo;
    this.review?.cancel();
    this.review = null;
    if (!photo.picture) return;
    if (photo.corners) {
      this.#show(this.#cornersLayout(photo.picture.canvas, photo.corners));
    } else if (photo.reading) {
      this.review = new Review(photo.picture.canvas, photo.reading);
      const placeCorners = () => this.#change(() => photo.startPlacingCorners());
      const chooseNextGrid = () => {
        this.#change(() => photo.chooseNextGrid());
        this.element.querySelector('button')?.focus();
      };
      this.#show(this.review.view.layout(photo, { placeCorners, chooseNextGrid }));
    }
  }

  /** @param {() => void} edit */
  #change(edit) {
    this.#rereading.cancel();
    edit();
    this.#draw();
  }

  /**
   * The button that had the focus has gone, so the page starts from its top again.
   * @param {HTMLElement} content
   */
  #show(content) {
    fill(this.element, content);
    const message = content.querySelector('.message')?.textContent;
    announce([message, this.review?.view.summary].filter(Boolean).join(' '));
    if (!this.element.isConnected) return;
    scrollTo(0, 0);
    document.getElementById('page')?.focus({ preventScroll: true });
  }

  /** @type {(picture: HTMLCanvasElement, corners: Point[]) => HTMLElement} */
  #cornersLayout(picture, corners) {
    const frame = new CornerFrame(picture, corners);
    const photo = this.#photo;
    const controls = [
      photo.miss && h('p', { class: 'message bad' }, say(`photo-missed-${photo.miss}`)),
      div(
        'links',
        photo.reading
          ? button(say('cancel'), () => this.#change(() => photo.stopPlacingCorners()))
          : typeInstead(),
        button(say('photo-read-again'), () => this.#rereading.run(corners), { class: 'primary' }),
      ),
      h('p', { class: 'soft' }, say('photo-corners-help')),
    ];
    const heading = h('h1', { class: 'long-title' }, say('photo-corners'));
    return gameLayout(div('', frame.element), [heading], controls, [picturePicker()]);
  }
}

/** @type {Page} */
export async function sudokuPhoto({ params, signal }) {
  /** @param {ClipboardEvent} event */
  function onPaste(event) {
    const picture = pastedPicture(event);
    if (picture) openPicture(picture);
    else toast(say('photo-none-pasted'));
  }
  document.addEventListener('paste', onPaste, { signal });
  onDroppedFile(signal, openPicture);
  const title = say('photo-title');
  const photo = latestPhoto();
  if (!params.has('step')) return { title, body: [startCard(h('p', {}, say('photo-pitch')))] };
  if (!photo) return { title, body: [startCard(h('p', { class: 'message' }, say('photo-gone')))] };
  const controller = new PhotoController(photo);
  onKeys(signal, (event) => controller.review?.handleKey(event) ?? false);
  return { title, body: [controller.element] };
}
