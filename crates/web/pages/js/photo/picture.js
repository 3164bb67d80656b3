// Has the browser decode a picture file, and makes it small enough to send.

import { failure } from '../errors.js';

/** A grid that fills a third of such a picture still has cells of 60 pixels. */
const LONGEST_SIDE = 1600;
const JPEG_QUALITY = 0.92;
/** A photo that was saved as PNG is far longer than this in base64, and a screenshot is shorter. */
const LONGEST_PNG = 1_000_000;

/** @typedef {{canvas: HTMLCanvasElement, base64: string}} Picture */

/**
 * Windows and Android may give a HEIC file no media type.
 * @param {File} file
 */
const isHeic = ({ type, name }) => /^image\/hei[cf]/.test(type) || /\.hei[cf]$/i.test(name);

/** @param {File} file */
export const isPicture = (file) => file.type.startsWith('image/') || isHeic(file);

/** @type {(url: string) => Promise<HTMLImageElement>} */
const loadImage = (url) =>
  new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = reject;
    image.src = url;
  });

/** @param {HTMLCanvasElement} canvas */
export const contextOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));

/**
 * A drawing may have no background, and JPEG would make that black.
 * @param {HTMLImageElement} image
 */
function drawOnWhite(image) {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.naturalWidth, image.naturalHeight));
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(image.naturalWidth * scale);
  canvas.height = Math.ceil(image.naturalHeight * scale);
  const context = contextOf(canvas);
  context.fillStyle = '#fff';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}

/**
 * An app tells its player's digits by their colour, which PNG keeps better.
 * @type {(canvas: HTMLCanvasElement, file: File) => string}
 */
function encode(canvas, file) {
  const png = file.type === 'image/png' && canvas.toDataURL('image/png');
  const url = png && png.length <= LONGEST_PNG ? png : canvas.toDataURL('image/jpeg', JPEG_QUALITY);
  return url.slice(url.indexOf(',') + 1);
}

/**
 * Only the pixels are kept, so a photo's tags, such as where it was taken, are never sent.
 * @type {(file: File) => Promise<Picture>}
 */
export async function decodePicture(file) {
  const url = URL.createObjectURL(file);
  try {
    const canvas = drawOnWhite(await loadImage(url));
    return { canvas, base64: encode(canvas, file) };
  } catch {
    throw failure(isHeic(file) ? 'photo-heic' : 'photo-damaged');
  } finally {
    URL.revokeObjectURL(url);
  }
}
