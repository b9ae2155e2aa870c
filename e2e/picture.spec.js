import { CLASHING, picture, SCREEN } from "./drawing.js";
import { expect, expectLabel, test } from "./fixtures.js";
import { violations } from "./looks.js";
import { CHAINED, DESKTOP, PHONE, SAMPLE } from "./player.js";

test.use({ viewport: PHONE });

async function choose(player, file) {
  await player.press("New game");
  const chooser = player.page.waitForEvent("filechooser");
  await player.page.getByText("From a picture").click();
  await (await chooser).setFiles(file);
}

test("a picture leads to a hint, and its reader is at most 1 MB and is fetched only then", async ({
  player,
  page,
  site,
}) => {
  const readerSize = () =>
    [...site.sent].filter(([name]) => name.includes("/scanner")).reduce((sum, [, size]) => sum + size, 0);
  await player.open(CHAINED);
  await player.press("Hint");
  expect(readerSize()).toBe(0);
  await choose(player, await picture(page, { givens: SAMPLE, entries: "..16" }));
  await expect(player.message).toContainText("One solution");
  console.log(`Picture reader: ${readerSize()} bytes gzipped`);
  expect(readerSize()).toBeGreaterThan(0);
  expect(readerSize()).toBeLessThanOrEqual(1_000_000);
  await expect(page.locator(".photo canvas")).toBeInViewport();
  expect(await violations(page)).toEqual([]);
  await player.cell(1, 4).click();
  await player.press("Switch", "Play this puzzle", "Hint", "Hint");
  await expectLabel(player, 1, 4, "6, given");
  await expect(player.message).toContainText("row 1, column 3 is a mistake");
});

test("a screenshot in any format that the browser knows, and with no name, brings its notes", async ({
  player,
  page,
}) => {
  await player.open(CHAINED);
  const { buffer } = await picture(page, {
    ...SCREEN,
    givens: SAMPLE,
    notes: { 2: "14" },
    type: "image/webp",
  });
  await player.press("New game");
  await player.dialog
    .locator("[type=file]:not([accept])")
    .setInputFiles({ name: "image", mimeType: "application/octet-stream", buffer });
  await page.locator(".photo").waitFor();
  await player.press("Play this puzzle");
  expect(await player.digits()).toBe(SAMPLE);
  await expect(player.cell(1, 3)).toHaveAccessibleName(/notes 1,? .*4/);
});

test("where a clash's color hides which digits are givens, one question settles it", async ({
  player,
  page,
}) => {
  await player.open(CHAINED);
  // The puzzle does without the first 6, and the second is wrong.
  await choose(player, await picture(page, { ...SCREEN, ...CLASHING }));
  await expect(player.message).toContainText("Which of these are the puzzle’s own digits?");
  await expectLabel(player, 1, 4, "6, given, repeated, marked");
  expect(await violations(page)).toEqual([]);
  await player.cell(1, 4).click();
  await player.press("That’s right", "Play this puzzle");
  await expect(player.cell(1, 4)).not.toHaveAccessibleName(/given/);
});

test("on a desktop the whole picture is large enough to compare", async ({ player, page }) => {
  await page.setViewportSize(DESKTOP);
  await player.open(CHAINED);
  await choose(player, await picture(page, { ...SCREEN, ...CLASHING }));
  await expect(page.locator(".photo canvas")).toHaveCSS("object-fit", "contain");
  expect((await page.locator(".photo canvas").boundingBox()).height).toBeGreaterThan(9 * 22);
  await expect(player.button("That’s right")).toBeInViewport();
});

test("Escape and Back close an enlarged picture, and the editor stays", async ({ player, page }) => {
  await player.open(CHAINED);
  await choose(player, await picture(page, { givens: SAMPLE }));
  for (const close of [() => page.keyboard.press("Escape"), () => page.goBack()]) {
    await page.locator(".photo").click();
    await expect(player.dialog.locator("canvas")).toBeInViewport({ ratio: 1 });
    expect(await violations(page)).toEqual([]);
    await page.keyboard.press("9");
    await close();
    await expect(player.dialog).toBeHidden();
    await expect(page.locator(".photo")).toBeFocused();
    expect(await player.digits()).toBe(SAMPLE);
  }
});

test("a photo of 64 megapixels is read", async ({ player, page }) => {
  await player.open(CHAINED);
  await choose(player, await picture(page, { givens: SAMPLE, size: [9248, 6936] }));
  await expect.poll(() => player.digits(), { timeout: 30_000 }).toBe(SAMPLE);
});

test("a photo with two rows cut off is refused for that", async ({ player, page }) => {
  await player.open(CHAINED);
  await choose(player, await picture(page, { givens: SAMPLE, size: [1000, 1000], shift: 0.27 }));
  await expect(player.dialog).toContainText("cut off");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true });

  test("the camera has a button of its own", async ({ player, page }) => {
    await player.open(CHAINED);
    await player.press("New game");
    const chooser = page.waitForEvent("filechooser");
    await page.getByText("Take a photo").click();
    expect(await (await chooser).element().getAttribute("capture")).toBe("environment");
    await (await chooser).setFiles(await picture(page, { givens: SAMPLE }));
    await expect.poll(() => player.digits()).toBe(SAMPLE);
  });
});

test("the first unsure cell is selected, so its row of the picture shows", async ({ player, page }) => {
  await player.open(CHAINED);
  // The 8 in row 9, column 7 repeats those in row 7, column 8 and row 9, column 5. The 4 keeps the symmetry.
  const position = { givens: `534${SAMPLE.slice(3, -3)}879` };
  await choose(player, await picture(page, position));
  await expect(player.cell(7, 8)).toBeFocused();
  await expect(page.locator(".photo")).toHaveClass(/row-7/);
});

test("where no grid is found, its corners are dragged into place", async ({ player, page }) => {
  await player.open(CHAINED);
  await choose(
    player,
    await picture(page, { givens: SAMPLE, hasLines: false, isGrainy: true, turn: 0.06, size: [1000, 1000] }),
  );
  await expect(player.dialog).toContainText("No grid was found");
  await expect(player.dialog.locator("canvas")).toHaveAttribute("height", "900");
  expect(await violations(page)).toEqual([]);
  const { x, y, width } = await player.dialog.locator("canvas").boundingBox();
  const corner = (number) => page.getByRole("button", { name: `Corner ${number}` });
  for (const [index, [across, down]] of [
    [0.125, 0.077],
    [0.923, 0.125],
    [0.875, 0.923],
  ].entries()) {
    await corner(index + 1).hover();
    await page.mouse.down();
    await page.mouse.move(x + across * width, y + down * width, { steps: 3 });
    await page.mouse.up();
  }
  for (const [key, nudges] of Object.entries({ ArrowLeft: 12, ArrowDown: 8 }))
    for (let nudge = 0; nudge < nudges; nudge++) await corner(4).press(key);
  await player.press("Read the grid");
  await expect.poll(() => player.digits()).toBe(SAMPLE);
});

test("a bad picture is refused by its cause, and the game survives", async ({ player, page }) => {
  await player.open(CHAINED);
  await player.type(1, 1, 9);
  const whole = await picture(page, { givens: SAMPLE, type: "image/png" });
  const huge = Buffer.from(whole.buffer);
  for (const offset of [16, 20]) huge.writeUInt32BE(30_000, offset);
  for (const [buffer, cause] of [
    [whole.buffer.subarray(0, 4000), "may be damaged"],
    [huge, "110 megapixels"],
    [Buffer.from(SAMPLE), "cannot open that picture"],
  ]) {
    await choose(player, { ...whole, buffer });
    await expect(player.message).toContainText(cause);
  }
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(64_000_001)], "huge.png", { type: "image/png" }));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await expect(player.message).toContainText("64 MB");
  expect(await player.digits()).toBe(`9${CHAINED.slice(1)}`);
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("the reader is kept once it is used, and a pasted picture is then read offline", async ({
    player,
    page,
    site,
  }) => {
    await player.open(CHAINED);
    await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
    await choose(player, await picture(page, { givens: CHAINED }));
    await expect(player.message).toContainText("One solution");
    site.close();
    await player.reload();
    await page.evaluate(
      (bytes) => {
        const clipboardData = new DataTransfer();
        clipboardData.items.add(new File([new Uint8Array(bytes)], "image.jpg", { type: "image/jpeg" }));
        document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
      },
      [...(await picture(page, { givens: SAMPLE })).buffer],
    );
    await expect.poll(() => player.digits()).toBe(SAMPLE);
  });
});
