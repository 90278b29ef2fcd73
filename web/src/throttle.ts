/** Calls `action` once, `milliseconds` after the first of a burst of calls. */
export function throttled(milliseconds: number, action: () => void): () => void {
  let waiting = false;
  return () => {
    if (waiting) return;
    waiting = true;
    setTimeout(() => {
      waiting = false;
      action();
    }, milliseconds);
  };
}
