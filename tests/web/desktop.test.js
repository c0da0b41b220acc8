// One seed gives the same board in the browser as in the desktop's window, which runs under Xvfb.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { cards, tiles } from "./support/boards.js";
import { PHONE, testOn } from "./support/device.js";
import { until } from "./support/tab.js";

/** It needs all 64 bits, and a JavaScript number would round it. */
const SEED = "18446744073709551557";

testOn("one seed gives the same boards as on the desktop", PHONE, async ({ open }) => {
  for (const game of ["link", "pop", "sums"]) {
    const tab = await open(`?game=${game}&seed=${SEED}`);
    const save = await dealOnDesktop(game);
    if (game === "sums") {
      const { left, right } = save.table.game.round;
      const inColumns = (await cards(tab)).sort((a, b) => a.x - b.x || a.y - b.y);
      assert.deepEqual(inColumns.map(({ label }) => label), [...left, ...right]);
    } else {
      /** @type {number[][]} */
      const rows = (save.relaxed ?? save.tables.large).game.play.start;
      const board = await tiles(tab);
      assert.deepEqual([board.at(-1)?.row, board.at(-1)?.col], [rows.length, rows[0].length]);
      assert.deepEqual(pattern(board.map(({ kind }) => kind)), pattern(rows.flat()));
    }
    await tab.page.close();
  }
});

/**
 * Which cells are alike, whatever their kinds are called.
 * @param {unknown[]} kinds
 */
function pattern(kinds) {
  return kinds.map((kind) => kinds.indexOf(kind));
}

/**
 * The save that the desktop's window writes when it starts the game.
 * @param {string} game
 */
async function dealOnDesktop(game) {
  const program = process.env.BIGTILES_BIN ?? assert.fail("set BIGTILES_BIN to the desktop's program, such as $PWD/target/debug/bigtiles");
  const folder = mkdtempSync(join(tmpdir(), "bigtiles-"));
  const screen = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-noreset"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  try {
    await once(screen, "spawn");
    const display = String(await once(screen.stdout, "data")).trim();
    const size = `${PHONE.viewport.width}x${PHONE.viewport.height}`;
    const flags = ["--game", game, "--seed", SEED, "--size", size, "--data-dir", folder];
    const app = spawn(program, flags, { stdio: "ignore", env: { ...process.env, DISPLAY: `:${display}`, WAYLAND_DISPLAY: undefined } });
    await once(app, "spawn");
    const [file, ended] = [join(folder, `player-1-${game}.save.json`), once(app, "exit")];
    await until("the desktop's save", () => existsSync(file)).finally(() => app.kill());
    await ended;
    return JSON.parse(readFileSync(file, "utf8")).content;
  } finally {
    screen.kill();
    rmSync(folder, { recursive: true, force: true });
  }
}
