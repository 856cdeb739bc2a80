import assert from "node:assert/strict";
import { test } from "node:test";

import { launchFirefox, Tab, until } from "../support/browser.js";
import { buildForWeb, copyTestGame } from "../support/games.js";
import { Host } from "../support/host.js";

test("Firefox draws the game, saves, and continues under another path", async (t) => {
  const host = await Host.start(buildForWeb(copyTestGame("source"), "site"));
  t.after(() => host.stop());
  const browser = await launchFirefox();
  t.after(() => browser.close());
  const tab = await Tab.open(browser.defaultBrowserContext());

  await tab.begin(`${host.origin}/upload-1/`);
  await tab.newGame();
  await until(async () => (await tab.litFraction()) > 0.3, "the level");
  await tab.photograph("firefox");
  const saved = await tab.walkAndSave();

  await tab.begin(`${host.origin}/upload-2/`);
  await tab.press("Enter");
  assert.deepEqual(await tab.heard("loaded"), saved);
});
