// Draws the pictures of Sudoku grids that the tests give to the app.

/**
 * Runs in the page. Each grid has its middle at `x` and `y`, and is turned by `degrees`. A picture of type JPEG
 * is shaded like a photo.
 */
function draw({ width, height, type, grids }) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d');
  context.fillStyle = type === 'image/png' ? '#fff' : '#e9e4d6';
  context.fillRect(0, 0, width, height);

  function drawLines(side, pitch) {
    const high = Math.floor(Math.sqrt(side));
    for (let line = 0; line <= side; line++) {
      const [across, down] = [high, side / high].map((box) => pitch * (line % box ? 0.02 : 0.06));
      context.fillRect(0, line * pitch - across / 2, side * pitch, across);
      context.fillRect(line * pitch - down / 2, 0, down, side * pitch);
    }
  }

  function drawDigits(digits, pitch, colour) {
    const side = Math.sqrt(digits.length);
    Object.assign(context, { fillStyle: colour, font: `${0.66 * pitch}px sans-serif`, textAlign: 'center' });
    for (const [index, digit] of [...digits].entries())
      if (digit !== '.')
        context.fillText(digit, pitch * ((index % side) + 0.5), pitch * (Math.floor(index / side) + 0.74));
  }

  for (const { puzzle, entries, x = width / 2, y = height / 2, size, degrees = 0 } of grids) {
    const side = Math.sqrt(puzzle.length);
    context.save();
    context.translate(x, y);
    context.rotate((degrees * Math.PI) / 180);
    context.translate(-size / 2, -size / 2);
    context.fillStyle = '#16161a';
    drawLines(side, size / side);
    drawDigits(puzzle, size / side, '#16161a');
    if (entries) drawDigits(entries, size / side, '#1d56d8');
    context.restore();
  }

  if (type === 'image/jpeg') {
    const shade = context.createLinearGradient(0, 0, width, height);
    shade.addColorStop(0, '#0000');
    shade.addColorStop(1, '#0007');
    context.fillStyle = shade;
    context.fillRect(0, 0, width, height);
  }
  return canvas.toDataURL(type, 0.85).split(',')[1];
}

/** Returns a file for `setInputFiles`. */
export async function pictureOf(page, { width = 1200, height = 900, type = 'image/jpeg', grids = [] }) {
  const base64 = await page.evaluate(draw, { width, height, type, grids });
  return { name: type.replace('/', '.'), mimeType: type, buffer: Buffer.from(base64, 'base64') };
}

/** Pastes or drops a file on the page. `way` is the name of the event. */
export const handOver = (page, way, { name, mimeType, buffer }, text) =>
  page.evaluate(
    ({ way, name, type, base64, text }) => {
      const data = new DataTransfer();
      data.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name, { type }));
      if (text) data.setData('text/plain', text);
      const options = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      const event = way === 'paste' ? new ClipboardEvent(way, options) : new DragEvent(way, options);
      document.querySelector('main').dispatchEvent(event);
    },
    { way, name, type: mimeType, base64: buffer.toString('base64'), text },
  );
