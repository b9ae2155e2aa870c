import { readFileSync } from "node:fs";
import { expect, expectLabel, expectSolved, test } from "./fixtures.js";
import { CHAINED, Player, SAMPLE, SOLVED } from "./player.js";

const KEY = `ninefold:game:${SAMPLE}`;
const VERSION_1 = readFileSync("tests/fixtures/game-v1.txt", "utf8");

async function newTab(player, puzzle) {
  const other = new Player(await player.page.context().newPage(), player.site);
  await other.open(puzzle);
  return other;
}

/** Stores a text before the page starts, on its first visit. */
function preload(page, text) {
  return page.addInitScript(
    ([key, text]) => localStorage.length || localStorage.setItem(key, text),
    [KEY, text],
  );
}

function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, hidden);
}

test("progress and history survive a killed tab", async ({ player, page }) => {
  await player.open(SAMPLE);
  await player.type(1, 3, 4);
  await player.type(1, 4, "Shift+Digit2");
  await page.close();
  const again = await newTab(player, SAMPLE);
  await expectLabel(again, 1, 4, "empty, notes 2");
  await again.press("Undo", "Undo");
  expect(await again.digits()).toBe(SAMPLE);
});

test("another link leaves the first game to resume, with its own undo", async ({ player }) => {
  await player.open(SAMPLE);
  await player.type(1, 3, 4);
  await player.open(CHAINED);
  await player.press("Undo");
  expect(await player.digits()).toBe(CHAINED);
  await player.press("Menu", "Saved games");
  await player.dialog.getByRole("button", { name: "50 cells to go" }).click();
  await player.reload();
  await expectLabel(player, 1, 3, "4");
});

test("two tabs lose no move, on one game or on two", async ({ player }) => {
  await player.open(SAMPLE);
  const [same, other] = [await newTab(player, SAMPLE), await newTab(player, CHAINED)];
  await other.type(1, 1, 9);
  for (const [column, first, last] of [
    [3, 4, 5],
    [4, 6, 2],
    [6, 8, 6],
    [7, 9, 1],
  ]) {
    await Promise.all([player.cell(1, column).click(), same.cell(9, column).click()]);
    await Promise.all([player.page.keyboard.press(`${first}`), same.page.keyboard.press(`${last}`)]);
  }
  const both = `5346789..${SAMPLE.slice(9, 72)}..5286179`;
  for (const tab of [player, same]) await expect.poll(() => tab.digits()).toBe(both);
  await Promise.all([player.reload(), other.reload()]);
  expect(await player.digits()).toBe(both);
  expect(await other.digits()).toBe(`9${CHAINED.slice(1)}`);
});

test("a version 1 save opens", async ({ player, page }) => {
  await preload(page, VERSION_1);
  await player.open(SAMPLE);
  await expectLabel(player, 1, 4, "empty, notes 2 6");
  await expect(page.getByRole("banner")).toContainText("Daily Beginner");
});

for (const [kind, text] of [
  ["damaged", VERSION_1.slice(0, 160)],
  ["newer", VERSION_1.replace("game 1", "game 2")],
]) {
  test(`a ${kind} save is set aside`, async ({ player, page }) => {
    await preload(page, text);
    await player.open(SAMPLE);
    await expect(player.notice).toContainText(kind);
    await player.type(1, 3, 4);
    await expectLabel(player, 1, 3, "4");
    expect(await page.evaluate(() => Object.values(localStorage))).toContain(text);
  });
}

for (const [kind, sabotage] of Object.entries({
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    }),
  full: () => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", (localStorage.filler ?? "") + "x".repeat(size));
      } catch {}
    }
  },
})) {
  test(`${kind} storage gets a notice, and play goes on`, async ({ player, page }) => {
    await page.addInitScript(sabotage);
    await player.open(SAMPLE);
    await player.type(1, 3, 4);
    await expectLabel(player, 1, 3, "4");
    await expect(player.notice).toContainText("not saved");
    await player.press("Solve");
    await expectSolved(player);
  });
}

test("an export restores everything in another browser", async ({ player, page, browser }) => {
  await player.open(SAMPLE);
  await player.type(1, 3, 4);
  await player.setting("clock", false);
  const download = page.waitForEvent("download");
  await player.press("Menu", "Saved games", "Export everything");

  const elsewhere = new Player(await browser.newPage(), player.site);
  await elsewhere.open();
  await elsewhere.press("Menu", "Saved games");
  await elsewhere.page.getByLabel("Import").setInputFiles(await (await download).path());
  await expect(elsewhere.dialog).toContainText("Imported 1 game.");
  await elsewhere.open(SAMPLE);
  await expectLabel(elsewhere, 1, 3, "4");
  await expect(elsewhere.page.getByRole("timer")).toHaveCount(0);
  await elsewhere.page.close();
});

test.describe("the clock", () => {
  test.beforeEach(async ({ page }) => {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(new Date("2030-01-01T12:00"));
  });

  test("stops while paused or hidden", async ({ player, page }) => {
    await player.open(SAMPLE);
    await page.clock.runFor(5000);
    await player.press("Pause");
    await expectLabel(player, 1, 1, "hidden");
    for (const hidden of [true, false]) {
      await page.clock.runFor(9000);
      await setHidden(page, hidden);
    }
    await player.press("Resume");
    await setHidden(page, true);
    await page.clock.runFor(9000);
    await setHidden(page, false);
    await page.clock.runFor(2400);
    await expect(page.getByRole("timer")).toHaveText("0:07");
  });

  test("a win is one result, with the first time", async ({ player, page }) => {
    await player.open(`.${SOLVED.slice(1)}`);
    await page.clock.runFor(12_000);
    await expect(page.getByRole("banner")).toContainText("Beginner");
    await player.type(1, 1, 5);
    await player.press("Undo");
    await page.clock.runFor(30_000);
    await player.press("Redo");
    await player.reload();
    await expect(player.message).toHaveText("Solved in 0:12. Well done!");
    await player.open(SAMPLE);
    await player.press("Solve", "Menu", "Statistics");
    const cells = player.dialog.getByRole("row", { name: "Beginner" }).getByRole("cell");
    await expect(cells).toHaveText(["1", "0:12", "0:12", "1"]);
    await expect(player.dialog.getByRole("img", { name: "0:12" })).toBeVisible();
  });
});

test("an unfinished game is deleted only on a second press", async ({ player }) => {
  await player.open(CHAINED);
  await player.open(SAMPLE);
  await player.press("Menu", "Saved games", "Delete");
  const games = player.dialog.getByRole("button", { name: "to go" });
  await expect(games).toHaveCount(2);
  await player.press("Really delete");
  await expect(games).toHaveText([/51 cells/]);
});
