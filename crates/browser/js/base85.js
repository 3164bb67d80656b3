// Writes the engine as text for the single file, and reads it back. Five letters stand for four bytes, which
// makes the file a sixteenth smaller than base64 would. The length of an xz stream is always a multiple of four.

/** The digits are the letters from this one on. `<` is written as `~`, so that no tag can form. */
const ZERO = '('.charCodeAt(0);
const PLACES = [85 ** 4, 85 ** 3, 85 ** 2, 85, 1];

/** @param {Uint8Array} bytes */
export function encode(bytes) {
  const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let text = '';
  for (let index = 0; index < bytes.length; index += 4) {
    const word = words.getUint32(index);
    text += String.fromCharCode(...PLACES.map((place) => ZERO + (Math.floor(word / place) % 85)));
  }
  return text.replaceAll('<', '~');
}

/** @param {string} text */
export function decode(text) {
  const digits = text.replaceAll('~', '<');
  const words = new DataView(new ArrayBuffer((digits.length / 5) * 4));
  for (let index = 0; index < digits.length; index += 5) {
    let word = 0;
    for (let place = 0; place < 5; place++) word = word * 85 + digits.charCodeAt(index + place) - ZERO;
    words.setUint32((index / 5) * 4, word);
  }
  return new Uint8Array(words.buffer);
}
