// The first script of the site's page. It asks for the first board's module while the rest of the page
// is still arriving.

import { fileOf, firstModule } from './module-choice.js';

const { path } = fileOf(SITE.modules[firstModule()]);
const response = fetch(path).catch(() => null);
window.earlyDownload = { path, response };
