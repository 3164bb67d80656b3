// Starts Firefox and WebKit through WebDriver. Playwright can drive only its own builds of them.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { Builder } from 'selenium-webdriver';
import firefox from 'selenium-webdriver/firefox.js';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { folder } from './server.js';

/** Debian has no geckodriver, so `.ci/run` installs it here. */
const GECKODRIVER_PREFIX = 'target/geckodriver';

/** Selenium would download a program whose path it is not given, so a missing one has to fail here. */
function findProgram(name, howToInstall) {
  const folders = [resolve(GECKODRIVER_PREFIX, 'bin'), ...process.env.PATH.split(delimiter)];
  const path = folders.map((one) => join(one, name)).find(existsSync);
  return path ?? assert.fail(`${name} is not on PATH. Install it with: ${howToInstall}`);
}

/** Gives a browser an empty home folder, so that it neither reads nor changes the user's own. */
function newHome() {
  const home = mkdtempSync(join(folder, 'browser-'));
  return { home, env: { PATH: process.env.PATH, HOME: home, TMPDIR: home, LANG: 'C.UTF-8' } };
}

async function launchFirefox() {
  const { home, env } = newHome();
  const options = new firefox.Options()
    .setBinary(findProgram('firefox-esr', 'apt-get install firefox-esr'))
    .addArguments('--headless')
    // The tests use numeric addresses, so this stops only Firefox's calls to its makers.
    .setPreference('network.dns.disabled', true)
    .setPreference('browser.download.folderList', 2)
    .setPreference('browser.download.dir', home)
    // A downloaded PDF would otherwise open in a tab that hides the app.
    .setPreference('pdfjs.disabled', true);
  const geckodriver = findProgram(
    'geckodriver',
    `micromamba create -p ./${GECKODRIVER_PREFIX} -c conda-forge geckodriver`,
  );
  const service = new firefox.ServiceBuilder(geckodriver).setEnvironment(env).build();
  const driver = firefox.Driver.createSession(options, service);
  await driver.getSession();
  return { driver, downloads: home, close: () => driver.quit() };
}

/** WebKitGTK has no headless mode, so it gets an X server that draws into memory. */
async function startDisplay() {
  const flags = ['-displayfd', '1', '-screen', '0', '1280x1024x24'];
  const child = spawn(findProgram('Xvfb', 'apt-get install xvfb'), flags, {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const stop = () => child.kill();
  process.once('exit', stop);
  child.once('close', () => process.off('exit', stop));
  const [number] = await Promise.race([
    once(createInterface(child.stdout), 'line'),
    once(child, 'close').then(() => assert.fail('Xvfb did not start')),
  ]);
  return { name: `:${number}`, stop };
}

/**
 * Without a graphics card, WebKitGTK paints through an OpenGL that runs on the processor. These settings make
 * it paint directly, as the other two browsers do, which is much quicker.
 */
const WITHOUT_OPENGL = { WEBKIT_DISABLE_COMPOSITING_MODE: '1', WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1' };

async function launchWebKit({ usesOpenGl = false } = {}) {
  const program = findProgram('WebKitWebDriver', 'apt-get install webkit2gtk-driver');
  const { home, env } = newHome();
  const display = await startDisplay();
  const port = await findFreePort();
  const service = new DriverService(program, {
    port,
    args: [`--port=${port}`],
    loopback: true,
    env: { ...env, DISPLAY: display.name, ...(!usesOpenGl && WITHOUT_OPENGL) },
  });
  const driver = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(await service.start())
    .withCapabilities({ browserName: 'MiniBrowser' })
    .build();
  async function close() {
    await driver.quit();
    await service.kill();
    display.stop();
  }
  return { driver, downloads: home, close };
}

/** Each function starts a browser with an empty profile. */
export const BROWSERS = { Firefox: launchFirefox, WebKit: launchWebKit };
