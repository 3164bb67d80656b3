// Starts to download the module that the first board needs. It is the first script of the static site's page,
// so it runs while the rest of the page is still arriving.

import { request } from './download.js';
import { buildForBrowser, firstModule } from './module-choice.js';

const { path } = buildForBrowser(SITE.modules[firstModule()]);
window.preload = { path, attempt: request(path, 'default') };
