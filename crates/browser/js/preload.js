// Starts to download the module that the first board needs. It is the first script of the static site's page,
// so it runs while the rest of the page is still arriving.

import { buildForBrowser, firstModule } from './module-choice.js';

const { path } = buildForBrowser(SITE.modules[firstModule()]);
const response = fetch(path).catch(() => null);
window.preload = { path, response };
