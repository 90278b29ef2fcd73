// The package's main entry. Its types are in pkg-config/npm/index.d.ts.

import type * as Api from "../../../pkg-config/npm/index";
import { CanvasViewer } from "../../generated/wasm/levelscope";
import { Collection } from "../loading/collection";
import { Linked } from "../loading/linked";
import { Transfer } from "../loading/network";
import { loadCore } from "./core";
import { levelOn } from "./level";
import { resolve } from "./source";

export const open: typeof Api.open = async (source) => {
  await loadCore();
  const { fragment, pick } = resolve(typeof source === "string" ? { link: source } : source);
  const [linked, transfer] = [new Linked(fragment), new Transfer()];
  const picked = await (pick ? pick(transfer) : linked.files(transfer));
  if (!picked) throw new Error(`This link needs your own copy of ${linked.origin.file}. Give it as \`files\`.`);
  const collection = await Collection.of(picked, transfer);
  try {
    const complete = linked.completedBy(collection);
    const names = collection.levels.map(({ name }) => name).join(", ");
    if (complete === undefined) throw new Error(`Give one of these as \`level\`: ${names}.`);
    const viewer = CanvasViewer.unseen();
    await collection.load((files) => viewer.openLink(files, complete), transfer);
    const level = levelOn(viewer);
    await level.settled();
    return level;
  } finally {
    collection.files.free();
  }
};
