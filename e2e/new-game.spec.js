import { execFileSync } from "node:child_process";
import { expect, expectSolved, test } from "./fixtures.js";
import { LEVELS, SAMPLE } from "./player.js";

test("New game, pressed repeatedly and cut short by a reload, leaves one valid game", async ({ player }) => {
  await player.open();
  const seen = new Set();
  for (let presses = 0; presses < 6; presses++) {
    await player.press("New game", "Extreme");
    seen.add(await player.digits());
  }
  expect(seen.size).toBe(6);
  await player.press("New game");
  await player.button("Extreme").click();
  await player.reload();
  await player.press("Menu", "Saved games");
  await expect(player.dialog.getByRole("button", { name: "to go" })).toHaveCount(1);
  await player.press("Close", "Solve");
  await expectSolved(player);
});

test("the daily puzzles are those that the command makes from the date", async ({ player, page }) => {
  await page.clock.setFixedTime(new Date("2030-01-01T12:00"));
  await player.open();
  const day = Date.UTC(2030, 0, 1) / 86_400_000;
  for (const [index, level] of LEVELS.entries()) {
    await player.press("New game", `Daily ${level}`);
    const options = ["generate", "--level", level.toLowerCase(), "--seed", `${day * 10 + index}`];
    expect(await player.digits()).toBe(execFileSync("target/debug/ninefold", options).toString().trim());
  }
});

test("finishing a daily puzzle starts a streak", async ({ player }) => {
  await player.open();
  await player.press("New game", "Daily Beginner");
  await player.followHints();
  await player.press("Menu", "Statistics");
  await expect(player.dialog).toContainText("Daily streak: 1 day");
  await player.press("Close", "New game");
  await expect(player.button("Daily Beginner, solved")).toBeVisible();
});

test.describe("without the worker", () => {
  test.use({ expectedErrors: /404|WebAssembly|killed/ });

  async function expectPlayable(player) {
    await expect(player.notice).toContainText("worker failed");
    for (const level of LEVELS) {
      await player.press("New game", level);
      await expect(player.page.getByRole("banner")).toContainText(level);
      await player.press("Solve");
      await expectSolved(player);
    }
  }

  for (const file of ["js", "wasm"]) {
    test(`whose ${file} is missing, the game says so and goes on`, async ({ player, site }) => {
      site.refuse = new RegExp(`^worker.*${file}$`);
      await player.open(SAMPLE);
      await player.press("Hint");
      await expect(player.message).toContainText("reveal");
      await expectPlayable(player);
    });
  }

  test.describe("whose download stalls", () => {
    test.use({ serviceWorkers: "block" });

    test("the game says so in the end, and goes on", async ({ player, page }) => {
      await page.clock.install();
      await page.context().route(/worker.*wasm$/, () => {});
      await player.open(SAMPLE);
      await player.button("Hint").click();
      await page.clock.fastForward(31_000);
      await expect(player.message).toContainText("reveal");
      await expectPlayable(player);
    });
  });

  test("which dies, the game says so and goes on", async ({ player, page, site }) => {
    await player.open(SAMPLE);
    await player.press("Hint");
    site.refuse = /^worker/;
    await page.workers()[0].evaluate(() => setTimeout(() => self.reportError(new Error("killed"))));
    await expectPlayable(player);
  });
});
