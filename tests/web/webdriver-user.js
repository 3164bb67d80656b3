// Acts as a user of the app in a browser that webdriver.js has started.

import assert from 'node:assert/strict';
import { readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { error } from 'selenium-webdriver';
import { until } from './server.js';

/** The app would take a sooner click on a button that replaced the last one for a double tap. */
const DOUBLE_TAP_MS = 450;

/** Runs in the page. It returns the first visible match whose text includes `text`. */
function findVisible(selector, text) {
  const isMatch = (element) => element.getClientRects().length > 0 && element.textContent.includes(text);
  return [...document.querySelectorAll(selector)].find(isMatch);
}

/** Runs in the page. WebDriver cannot add a script before the page's own, so earlier errors are missed. */
function collectErrors() {
  window.errors = [];
  addEventListener('error', ({ message }) => window.errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => window.errors.push(String(reason)));
}

export class WebDriverUser {
  constructor({ driver, downloads }, url, messages, name) {
    Object.assign(this, { driver, downloads, url, messages, name });
  }

  say(id, values) {
    return this.messages[id](values);
  }

  evaluate(script, ...values) {
    return this.driver.executeScript(script, ...values);
  }

  async open(hash) {
    await this.driver.get('about:blank');
    await this.driver.get(this.url + hash);
    await this.evaluate(collectErrors);
    await this.settled();
  }

  async reload() {
    await this.driver.navigate().refresh();
    await this.evaluate(collectErrors);
    await this.settled();
  }

  settled() {
    return until(() =>
      this.evaluate(() => !!document.querySelector('h1') && !document.querySelector('[aria-busy=true]')),
    );
  }

  /** Waits for a visible element, and returns it. */
  find(selector, text = '') {
    return until(() => this.evaluate(findVisible, selector, text)).catch(async (cause) => {
      const page = await this.evaluate(() => document.body.innerText);
      throw new Error(`no ${selector} with "${text}" on this page:\n${page}`, { cause });
    });
  }

  sees(id, values) {
    return this.find('main', this.say(id, values));
  }

  texts(selector) {
    const read = (all) => [...document.querySelectorAll(all)].map(({ textContent }) => textContent);
    return this.evaluate(read, selector);
  }

  /** The page may draw the element again between finding and clicking it. */
  async click(selector, text) {
    try {
      await (await this.find(selector, text)).click();
    } catch (failure) {
      if (!(failure instanceof error.StaleElementReferenceError)) throw failure;
      await this.click(selector, text);
    }
  }

  async press(id) {
    await sleep(DOUBLE_TAP_MS);
    await this.settled();
    await this.click('main :is(button, a):not([aria-disabled=true])', this.say(id));
  }

  type(keys) {
    return this.driver.actions().sendKeys(keys).perform();
  }

  /** Presses a button, and returns the content of the PDF file that arrives. */
  async downloadPdf(id) {
    await this.press(id);
    const paths = () => readdirSync(this.downloads).map((name) => join(this.downloads, name));
    // Firefox creates an empty file first, and replaces it when the download is complete.
    const isWholePdf = (path) => path.endsWith('.pdf') && readFileSync(path).includes('%%EOF');
    const path = await until(() => paths().find(isWholePdf));
    const content = readFileSync(path);
    rmSync(path);
    return content;
  }

  /** Asserts that the page has had no error and does not scroll sideways. SHOTS is as in browser.js. */
  async checkPage(shot) {
    await this.settled();
    if (process.env.SHOTS)
      writeFileSync(
        join(process.env.SHOTS, `${shot}-${this.name}.png`),
        await this.driver.takeScreenshot(),
        'base64',
      );
    const state = await this.evaluate(() => ({
      errors: window.errors,
      overflow: document.documentElement.scrollWidth - document.documentElement.clientWidth,
    }));
    assert.deepEqual(state, { errors: [], overflow: 0 }, shot);
  }
}
