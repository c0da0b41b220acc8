// A phone or a tablet with nothing stored, and a site of its own, for the length of one test.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { Site } from "./site.js";
import { PATIENCE, Tab } from "./tab.js";

export const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2 };
export const TABLET = { viewport: { width: 1024, height: 768 }, deviceScaleFactor: 1 };

const browser = await chromium.launch({
  executablePath: findChromium(),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"],
});
after(() => browser.close());

/**
 * @typedef {object} Device
 * @property {Site} site
 * @property {import("playwright-core").BrowserContext} context
 * @property {string[]} errors what the pages threw or logged as errors; a test that expects some takes them out
 * @property {() => Promise<Tab>} blankTab
 * @property {(query?: string) => Promise<Tab>} open a new tab, once the app is showing in it
 */

/**
 * A test that also fails on any error in the page, and on any request beyond the site's own files.
 * @param {string} name
 * @param {import("playwright-core").BrowserContextOptions} options
 * @param {(device: Device) => Promise<void>} body
 */
export function testOn(name, options, body) {
  test(name, { timeout: 5 * PATIENCE }, async (t) => {
    const site = new Site();
    await site.open();
    t.after(() => site.close());
    const context = await browser.newContext({ hasTouch: true, isMobile: true, locale: "en-GB", ...options });
    t.after(() => context.close());
    context.setDefaultTimeout(PATIENCE);

    /** @type {string[]} */
    const errors = [];
    context.on("weberror", (error) => errors.push(String(error.error())));
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    context.on("request", (request) => {
      const url = request.url();
      if (!url.startsWith(site.url) && !url.startsWith("blob:")) errors.push(`a request to ${url}`);
    });

    const blankTab = async () => {
      const page = await context.newPage();
      return new Tab(page, await context.newCDPSession(page));
    };
    const open = async (query = "") => {
      const tab = await blankTab();
      await tab.page.goto(site.url + query);
      await tab.started();
      return tab;
    };
    try {
      await body({ site, context, errors, blankTab, open });
    } finally {
      for (const error of errors) t.diagnostic(error);
    }
    assert.deepEqual([...errors, ...site.missing], []);
  });
}

function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
  if (!found) throw new Error("Chromium is missing: apt install chromium, or set CHROMIUM to its path");
  return found;
}
