// Family photos, and the household to a file and back.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { layout, linkPair } from "./support/boards.js";
import { PHONE, testOn } from "./support/device.js";
import { ROOT } from "./support/site.js";

/** @typedef {import("./support/tab.js").Tab} Tab */

const sample = (/** @type {string} */ name) => readFileSync(join(ROOT, "src/photos/samples", name));

/**
 * @param {Tab} tab
 * @param {string} button
 * @param {Record<string, Buffer>} files
 */
async function pick(tab, button, files) {
  const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.press(button)]);
  await chooser.setFiles(Object.entries(files).map(([name, buffer]) => ({ name, buffer, mimeType: "application/octet-stream" })));
}

/** @param {Tab} tab */
function storedPhotos(tab) {
  return tab.page.evaluate(() => Object.keys(localStorage).filter((key) => /photo-.*save/.test(key)).sort());
}

testOn("photos come from the picker, and a bad one is skipped by name", PHONE, async ({ open }) => {
  const tab = await open();
  await tab.press("Settings");
  await tab.press("Family photos");
  const jpeg = sample("progressive.jpg");
  await pick(tab, "Add photos", { "a.jpg": jpeg, "cut.jpg": jpeg.subarray(0, 60), "b.png": sample("palette.png"), "again.jpg": jpeg });
  await tab.see("Skipped cut.jpg: damaged, or not a picture");
  await tab.see("Skipped again.jpg: already here");
  assert.equal((await storedPhotos(tab)).length, 2);
  await tab.press("Play Link with them");
  await tab.reach("link");
  await tab.screenshot("phone-photos");
  assert.ok((await layout(tab)).some((label) => label.startsWith("photo")));
});

testOn("a cancelled pick leaves the button ready", PHONE, async ({ open }) => {
  const tab = await open();
  await tab.press("Settings");
  await tab.press("Family photos");
  const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.press("Add photos")]);
  await chooser.element().dispatchEvent("cancel");
  await pick(tab, "Add photos", { "empty.png": Buffer.alloc(0) });
  await tab.see(/^Skipped empty.png/);
});

testOn("an export brings games and photos to a browser that has none", PHONE, async ({ open }) => {
  const first = await open("?game=link&seed=1");
  await linkPair(first);
  const board = await layout(first);
  await first.press("Home");
  await first.press("Settings");
  await first.press("Family photos");
  await pick(first, "Add photos", { "a.png": sample("palette.png") });
  await first.see("Play Link with them");
  const photos = await storedPhotos(first);
  await first.press("Back");
  await first.press("Export and import");
  const [download] = await Promise.all([first.page.waitForEvent("download"), first.press("Export to a file")]);
  assert.match(download.suggestedFilename(), /^big-tiles-\d{4}-\d\d-\d\d\.json$/);
  const household = readFileSync(await download.path());
  await first.page.evaluate(() => localStorage.clear());
  await first.page.close();

  const tab = await open();
  assert.deepEqual(await storedPhotos(tab), []);
  await tab.press("Settings");
  await tab.press("Export and import");
  await pick(tab, "Import from a file", { "cut.json": household.subarray(0, 200) });
  await tab.tap(await tab.see(/^That is not a Big Tiles export/));
  await pick(tab, "Import from a file", { "household.json": household });
  await tab.press("Replace");
  await tab.see(/^Imported/);
  await tab.reload();
  assert.deepEqual(await storedPhotos(tab), photos);
  await tab.press("Link");
  assert.deepEqual(await layout(tab), board);
});
