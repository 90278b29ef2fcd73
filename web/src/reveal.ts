/** Scrolls a box just enough to show an element in it. `scrollIntoView` would also scroll a page that embeds us. */
export function reveal(element: Element | null | undefined, box: Element | null | undefined): void {
  if (!element || !box) return;
  const [inner, outer, style] = [
    element.getBoundingClientRect(),
    box.getBoundingClientRect(),
    getComputedStyle(element),
  ];
  const shift = (low: "left" | "top", high: "right" | "bottom", margin: string) => {
    const room = Number.parseFloat(margin) || 0;
    const [before, after] = [inner[low] - room - outer[low], inner[high] + room - outer[high]];
    return before < 0 ? before : Math.min(Math.max(after, 0), before);
  };
  box.scrollBy(shift("left", "right", style.scrollMarginLeft), shift("top", "bottom", style.scrollMarginTop));
}
