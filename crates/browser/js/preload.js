// The first script of the site's page. It asks for the first board's module while the rest of the page
// is still arriving.

import { buildForBrowser, firstModule } from './module-choice.js';

const { path } = buildForBrowser(SITE.modules[firstModule()]);
const response = fetch(path).catch(() => null);
window.preload = { path, response };
