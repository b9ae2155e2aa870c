import { expect, expectLabel, test } from "./fixtures.js";
import { PHONE, SAMPLE } from "./player.js";

test.use({ viewport: PHONE, hasTouch: true, isMobile: true, contextOptions: {} });

async function center(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The taps carry their own times, so a slow machine does not part them. */
async function doubleTap(player, locator) {
  const [session, point] = [await player.page.context().newCDPSession(player.page), await center(locator)];
  const start = Date.now() / 1000;
  for (const timestamp of [start, start + 0.15]) {
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point], timestamp });
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
    await player.settled();
  }
}

for (const viewport of [PHONE, { width: 320, height: 568 }]) {
  test(`a double tap is one action, whatever appears beneath, at ${viewport.width}`, async ({
    player,
    page,
  }) => {
    await page.setViewportSize(viewport);
    await player.open(SAMPLE);
    await page.evaluate(() => {
      window.pressed = [];
      const nameOf = (button) => button?.ariaLabel ?? button?.textContent;
      const note = ({ target }) => pressed.push(nameOf(target.closest("button")));
      document.addEventListener("click", note, true);
    });
    for (const [before, name] of [
      [["Menu", "Learn", "X-Wing"], "Back to game"],
      [["Hint", "Hint", "Hint"], "Apply hint"],
      [["Hint", "Hint", "Hint"], "Close"],
      [[], "New game"],
      [[], "Close"],
      [[], "Pause"],
    ]) {
      await player.press(...before);
      await page.waitForTimeout(500);
      await page.evaluate(() => pressed.splice(0));
      await doubleTap(player, player.button(name));
      expect(await page.evaluate(() => pressed)).toEqual([name]);
    }
    await player.press("Resume");
    expect((await player.digits()).replaceAll(".", "")).toHaveLength(31);
  });
}

test("a button that stays takes both taps", async ({ player }) => {
  await player.open(SAMPLE);
  await player.type(1, 3, 1, 2, 4);
  await doubleTap(player, player.button("Undo"));
  await expectLabel(player, 1, 3, "1");
});

test("a double tap enters a cell's only note", async ({ player, page }) => {
  await page.clock.install();
  await player.open(SAMPLE);
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.keyboard.press("f");
  for (const cell of [player.cell(5, 5), player.cell(1, 4)]) await doubleTap(player, cell);
  await expectLabel(player, 5, 5, "5");
  await expectLabel(player, 1, 4, "empty, notes 2 6");
});

test("with Digit first, a pinch on the board zooms and writes nothing", async ({ player, page }) => {
  await player.open(SAMPLE);
  await player.setting("Digit first", true);
  await player.press("4");
  const session = await page.context().newCDPSession(page);
  const [left, right] = [await center(player.cell(3, 4)), await center(player.cell(3, 6))];
  for (let spread = 0; spread <= 80; spread += 10) {
    const touchPoints = [
      { ...left, x: left.x - spread },
      { ...right, x: right.x + spread },
    ];
    await session.send("Input.dispatchTouchEvent", {
      type: spread ? "touchMove" : "touchStart",
      touchPoints,
    });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect.poll(() => page.evaluate(() => visualViewport.scale)).toBeGreaterThan(1.2);
  expect(await player.digits()).toBe(SAMPLE);
});
