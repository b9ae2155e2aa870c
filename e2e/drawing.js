// Pictures of puzzles, drawn by the browser.

/** A picture of a grid, turned a little on a page. `entries` are written in blue. */
export async function picture(
  page,
  { givens, entries = "", hasLines = true, size = [1200, 1600], type = "image/jpeg" },
) {
  const draw = ({ givens, entries, hasLines, size: [width, height], type }) => {
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const pen = canvas.getContext("2d");
    pen.fillStyle = "#e8e2d4";
    pen.fillRect(0, 0, width, height);
    pen.translate(width / 2, height / 2);
    pen.rotate(hasLines ? 0.06 : 0);
    const cell = (Math.min(width, height) * 0.8) / 9;
    pen.scale(cell, cell);
    pen.translate(-4.5, -4.5);
    pen.fillStyle = "#222";
    for (let line = 0; hasLines && line <= 9; line++) {
      const thickness = line % 3 ? 0.02 : 0.06;
      pen.fillRect(line - thickness / 2, 0, thickness, 9);
      pen.fillRect(0, line - thickness / 2, 9, thickness);
    }
    pen.scale(0.01, 0.01);
    Object.assign(pen, { textAlign: "center", font: "64px sans-serif" });
    for (const [digits, fillStyle] of [
      [givens, "#222"],
      [entries, "#1f56d5"],
    ]) {
      pen.fillStyle = fillStyle;
      for (const [index, digit] of [...digits].entries()) {
        if (digit !== ".") pen.fillText(digit, (index % 9) * 100 + 50, Math.floor(index / 9) * 100 + 73);
      }
    }
    return canvas.toDataURL(type).split(",")[1];
  };
  const buffer = Buffer.from(await page.evaluate(draw, { givens, entries, hasLines, size, type }), "base64");
  return { name: "puzzle", mimeType: type, buffer };
}
