import { readFileSync } from "node:fs";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { expect, expectLabel, test } from "./fixtures.js";
import { Player, SAMPLE } from "./player.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test.beforeEach(async ({ player, page }) => {
  await page.addInitScript(() => {
    window.print = () => document.body.setAttribute("data-printed", "");
  });
  await player.open(SAMPLE);
});

async function copied(player, button) {
  await player.page.evaluate(() => navigator.clipboard.writeText(""));
  await player.press(button);
  const read = () => player.page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(read).not.toBe("");
  return read();
}

test("links carry the puzzle or the position, and the QR code carries the link", async ({
  player,
  browser,
}) => {
  await player.type(1, 3, 4);
  await player.type(1, 4, "Shift+Digit2", "c", 6);
  await player.press("Menu", "Share");
  expect(await copied(player, "Copy link")).toBe(`${player.site.url}#p=${SAMPLE.replaceAll(".", "0")}`);
  await player.press("My position");
  const link = await copied(player, "Copy link");
  const picture = PNG.sync.read(await player.dialog.getByRole("img").screenshot());
  expect(jsQR(picture.data, picture.width, picture.height).data).toBe(link);

  const friend = new Player(await browser.newPage(), player.site);
  await friend.page.goto(link);
  await expectLabel(friend, 1, 3, "4");
  await expectLabel(friend, 1, 4, "empty, notes 2, center notes 6");
  await friend.type(1, 4, 6);
  await friend.page.goto("about:blank");
  await friend.page.goto(link);
  await expectLabel(friend, 1, 4, "6");
  await friend.page.close();
});

test("each copied form pastes back as the same puzzle", async ({ player }) => {
  for (const button of ["Copy a line", "Copy a grid", "Copy pencil marks"]) {
    await player.press("Menu", "Share");
    await player.paste(await copied(player, button));
    await expect(player.message).toContainText("One solution");
    expect(await player.digits()).toBe(SAMPLE);
    await player.press("Cancel");
  }
});

test("the puzzle is saved as SVG", async ({ player, page }) => {
  const download = page.waitForEvent("download");
  await player.press("Menu", "Share", "Save as SVG");
  expect(readFileSync(await (await download).path(), "utf8").match(/<text/g)).toHaveLength(30);
});

async function pagesPrinted(page, format) {
  return (await page.pdf({ format })).toString("latin1").match(/\/Type\s*\/Page\b/g).length;
}

for (const [perPage, answerPages] of [
  [1, 1],
  [2, 1],
  [4, 2],
  [6, 2],
]) {
  test(`a booklet of ${perPage} to a page fits A4 and Letter`, async ({ player, page }) => {
    await player.press("Menu", "Print", "Medium");
    await page.getByRole("group", { name: "Puzzles to a page" }).getByText(`${perPage}`).click();
    await player.press("Print the booklet");
    await expect(page.locator("body[data-printed] figure")).toHaveCount(perPage * 4);
    for (const format of ["A4", "Letter"]) expect(await pagesPrinted(page, format)).toBe(2 + answerPages);
  });
}

test("the puzzle prints on one page", async ({ player, page }) => {
  await player.press("Menu", "Print", "Print this puzzle");
  await expect(page.locator("body[data-printed] figure text")).toHaveCount(30);
  expect(await pagesPrinted(page, "Letter")).toBe(1);
});
