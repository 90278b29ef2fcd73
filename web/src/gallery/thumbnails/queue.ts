// Makes thumbnails in the order that they are asked for, and keeps the latest.

import { recents, thumbnailsOf } from "../../loading/recents";
import type { Drawn, Thumbnail } from "./messages";
import { paint } from "./painter";
import type { Subject } from "./subjects";

/** About 40 KB each. */
const MOST_KEPT = 200;

interface Order {
  subject: Subject;
  isDark: boolean;
  deliver(drawn: Drawn): void;
}

const kept = new Map<string, Drawn>();
const orders = new Set<Order>();
let isWorking = false;

const keyOf = (subject: Subject, isDark: boolean) => `${isDark} ${subject.key}`;

export const keptThumbnail = (subject: Subject, isDark: boolean) => kept.get(keyOf(subject, isDark));

/** Returns a function that withdraws the order. */
export function orderThumbnail(subject: Subject, isDark: boolean, deliver: Order["deliver"]): () => void {
  const order = { subject, isDark, deliver };
  orders.add(order);
  if (!isWorking) void work();
  return () => void orders.delete(order);
}

async function work(): Promise<void> {
  isWorking = true;
  for (const order of orders) {
    const key = keyOf(order.subject, order.isDark);
    const drawn = kept.get(key) ?? (await make(order).catch(() => null));
    kept.delete(key);
    // A level without its files may have them next time.
    if (drawn) kept.set(key, drawn);
    const [oldest = ""] = kept.keys();
    if (kept.size > MOST_KEPT) kept.delete(oldest);
    if (orders.delete(order)) order.deliver(drawn);
  }
  isWorking = false;
}

async function make(order: Order): Promise<Drawn> {
  const { subject, isDark } = order;
  const theme = isDark ? "dark" : "light";
  const store = subject.storedWith ? thumbnailsOf<Record<string, Thumbnail>>(subject.storedWith) : undefined;
  const stored = await store?.get();
  const drawn = stored?.[theme] ?? (await paint(subject, isDark, () => orders.has(order)));
  const isNew = drawn && "picture" in drawn && drawn !== stored?.[theme];
  // The level may have been forgotten meanwhile.
  const isRecent = recents.peek().some(({ link }) => link === subject.storedWith);
  if (isNew && isRecent) await store?.set({ ...stored, [theme]: drawn });
  return drawn;
}
