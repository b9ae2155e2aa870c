import { existsSync, readFileSync } from "node:fs";
import { expect, expectLabel, expectSolved, test } from "./fixtures.js";
import { CHAINED, DESKTOP, LEVELS, PHONE, SAMPLE } from "./player.js";

const HARDEST = "../shared/puzzles/hardest-375.txt";

for (const level of LEVELS) {
  test(`a generated ${level} puzzle is finished by hints alone`, async ({ player }) => {
    await player.open();
    await player.press("New game", `Daily ${level}`);
    expect(await player.followHints()).not.toContain("");
    await expect(player.message).toContainText("with help");
    await expectSolved(player);
  });
}

test("one of the hardest known puzzles is imported and finished by hints", async ({ player }) => {
  test.skip(!existsSync(HARDEST), "The reference puzzles are not here.");
  test.setTimeout(900_000);
  await player.open();
  await player.setting("differ from the solution", true);
  await player.paste(readFileSync(HARDEST, "utf8").split("\n")[0]);
  await player.press("Play this puzzle");
  await player.followHints(async () => {
    expect((await player.labels()).join()).not.toContain("wrong");
  });
  await expectSolved(player);
});

test("each press says more, and the third can be applied", async ({ player }) => {
  await player.open(SAMPLE);
  const said = new Set();
  for (let stage = 0; stage < 3; stage++) {
    await expect(player.button("Apply hint")).toHaveCount(0);
    await player.press("Hint");
    said.add(await player.message.textContent());
  }
  expect(said.size).toBe(3);
  await expect(player.page.locator(".overlay .placed")).toHaveCount(1);
  await player.press("Apply hint");
  expect((await player.digits()).replaceAll(".", "")).toHaveLength(31);
});

test("a wrong digit comes first, with a way back to before it", async ({ player }) => {
  await player.open(SAMPLE);
  await player.type(5, 5, 5);
  await player.type(1, 3, 1);
  await player.type(9, 1, 3);
  await player.press("Hint");
  await expect(player.message).toContainText("mistake");
  await expectLabel(player, 1, 3, "1");
  await player.press("Hint");
  await expectLabel(player, 1, 3, "1, marked");
  await player.press("Go back to before it");
  expect(await player.digits()).toBe(`${SAMPLE.slice(0, 40)}5${SAMPLE.slice(41)}`);
});

for (const viewport of [PHONE, DESKTOP]) {
  test(`a chain is stepped through with the board in place, at ${viewport.width}`, async ({
    player,
    page,
  }) => {
    await page.setViewportSize(viewport);
    await player.open(CHAINED);
    const place = await player.board.boundingBox();
    const arrows = page.locator(".overlay .link");
    await player.followHints(async () => {
      expect(await player.board.boundingBox()).toEqual(place);
      return (await arrows.count()) >= 5;
    });
    await expect(player.board).toBeInViewport({ ratio: 1 });
    await expect(player.button("Apply hint")).toBeInViewport({ ratio: 1 });
    const whole = await arrows.count();
    await player.press("Forward one part", "Forward one part");
    await expect(player.message).toContainText("part 2 of");
    expect(await arrows.count()).toBeLessThan(whole);
    expect(await player.board.boundingBox()).toEqual(place);
  });
}

test("the walkthrough goes forward and back, and leaving restores the game", async ({ player, page }) => {
  await player.open(SAMPLE);
  await player.type(1, 3, 4);
  await player.type(1, 4, "Shift+Digit2");
  const before = await player.labels();
  await player.press("Walkthrough", "Next", "Next", "Previous");
  await expect(player.message).toContainText("Step 2 of 50");
  await expect(page.locator(".plot svg")).toBeVisible();
  await page.getByRole("slider").press("End");
  await expect.poll(() => player.digits()).not.toContain(".");
  await player.press("Back to game");
  expect(await player.labels()).toEqual(before);
});

test("Next keeps the focus and its place through a whole walkthrough", async ({ player, page }) => {
  await page.setViewportSize(PHONE);
  await player.open(CHAINED);
  await player.press("Walkthrough");
  const place = await player.button("Next").boundingBox();
  await player.button("Next").focus();
  while ((await player.digits()).includes(".")) {
    await page.keyboard.press("Enter");
    await expect(player.button("Next")).toBeFocused();
    expect(await player.button("Next").boundingBox()).toEqual(place);
  }
});
