/** The arrows, Home and End move the focus among the cards as they are laid out. */
export function moveAmongCards(event: KeyboardEvent & { currentTarget: Element }): void {
  const buttons = [...event.currentTarget.querySelectorAll<HTMLElement>(".opens")];
  const at = buttons.indexOf(event.target as HTMLElement);
  if (at < 0 || event.altKey || event.ctrlKey || event.metaKey) return;
  const boxOf = (button: Element | undefined) => button?.closest("li")?.getBoundingClientRect() ?? new DOMRect();
  const here = boxOf(buttons[at]);
  const nearestAmong = (ahead: HTMLElement[]) => {
    const first = ahead.find((button) => Math.abs(boxOf(button).top - here.top) > here.height / 2);
    const row = ahead.filter((button) => first && Math.abs(boxOf(button).top - boxOf(first).top) < here.height / 2);
    const offset = (button: Element) => Math.abs(boxOf(button).left - here.left);
    return row.sort((one, other) => offset(one) - offset(other))[0];
  };
  const moves: Record<string, () => HTMLElement | undefined> = {
    ArrowLeft: () => buttons[at - 1],
    ArrowRight: () => buttons[at + 1],
    ArrowUp: () => nearestAmong(buttons.slice(0, at).reverse()),
    ArrowDown: () => nearestAmong(buttons.slice(at + 1)),
    Home: () => buttons[0],
    End: () => buttons.at(-1),
  };
  const move = moves[event.key];
  if (!move) return;
  event.preventDefault();
  focusCard(move());
}

/** The button is only the card's title, and the whole card should come into sight. */
export function focusCard(button: HTMLElement | null | undefined): void {
  button?.focus({ preventScroll: true });
  button?.closest("li")?.scrollIntoView({ block: "nearest" });
}
