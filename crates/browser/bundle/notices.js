// Collects the licence texts that ship with the app.

import { readFileSync } from 'node:fs';

const NOTICES = {
  hamle: '../../../LICENSE-MIT',
  'DejaVu Sans': '../../draw/FONT-LICENSE',
  'The reader of pictures': '../../scan/CREDITS',
};

/** Returns the licences and credits that must go with every copy of the app. */
export const notices = () =>
  Object.entries(NOTICES)
    .map(([name, path]) => `${name}\n\n${readFileSync(new URL(path, import.meta.url), 'utf8')}`)
    .join('\n\n');
