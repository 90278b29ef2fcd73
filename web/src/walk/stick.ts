/** Shares of the stick's radius: where it begins to act, and to run. */
const DEAD_ZONE = 0.25;
const RUNNING = 0.9;
/** The share of the push along an axis that presses its key. It gives eight equal directions. */
const DIAGONAL = Math.sin(Math.PI / 8);

/** The keys for a thumb that is this far right of and below the middle. `sideways` are those for left and right. */
export function stickKeys(x: number, y: number, [left, right]: readonly [string, string]): string[] {
  const length = Math.hypot(x, y);
  if (length < DEAD_ZONE) return [];
  const along = (push: number, less: string, more: string) =>
    Math.abs(push) < DIAGONAL * length ? [] : [push < 0 ? less : more];
  return [...along(y, "forward", "back"), ...along(x, left, right), ...(length >= RUNNING ? ["run"] : [])];
}
