// What a careful eye would find wrong with a screen.

import AxeBuilder from "@axe-core/playwright";

/** Runs in the page. Names whatever is cut off, off to the side, or on top of something else. */
export function faults() {
  const scope = document.querySelector("dialog[open]") ?? document;
  const parts = [...scope.querySelectorAll("button, .button, .masthead :is(h1, span), .board, .message")];
  const isShown = (part) =>
    part.checkVisibility({ visibilityProperty: true }) && getComputedStyle(part).clipPath === "none";
  // What lies in a list that scrolls is meant to be out of sight at times.
  const shown = parts.filter((part) => isShown(part) && !part.closest(".outline"));
  return shown.flatMap((part, index) => {
    const box = part.getBoundingClientRect();
    const overlaps = (other) => {
      const { left, right, top, bottom } = other.getBoundingClientRect();
      return box.left < right - 1 && left < box.right - 1 && box.top < bottom - 1 && top < box.bottom - 1;
    };
    const isCut = part.tagName === "BUTTON" && part.scrollWidth > part.clientWidth + 1;
    const isOff = box.left < 0 || box.right > innerWidth;
    const overlapped = shown.slice(index + 1).filter(overlaps);
    const names = [part, ...overlapped].map((own) => own.ariaLabel ?? own.textContent);
    return isCut || isOff || overlapped.length ? [names.join(" and ")] : [];
  });
}

export async function violations(page) {
  const found = await new AxeBuilder({ page })
    // The page has no frames, so no second tab need gather their results.
    .setLegacyMode()
    .options({ resultTypes: ["violations"], rules: { "target-size": { enabled: true } } })
    .analyze();
  return found.violations.map(({ id, nodes }) => [id, nodes[0].html, nodes[0].failureSummary]);
}
