import { signal } from "@preact/signals";
import type { GameFiles } from "../../generated/types";
import { stored } from "../storage";

type Kept = [name: string, content: Blob][];

const store = stored<Kept>("game files", 1);

/** The user's own game files, which every level may draw on. */
export const keptGameFiles = signal<Kept>([]);
/** False once the browser has refused to store them, so that they last only as long as the page. */
export const areRemembered = signal(true);
/** Why some of the files that were last offered are not kept. */
export const refusals = signal<string[]>([]);

export const keptNames = () =>
  keptGameFiles
    .peek()
    .map(([name]) => name)
    .join("/");

/** Reads the stored game files, as any tab last left them. */
export async function recallGameFiles(): Promise<Kept> {
  const found = areRemembered.peek() ? await store.get() : undefined;
  if (Array.isArray(found)) keptGameFiles.value = found.filter((file) => file?.[1] instanceof Blob);
  return keptGameFiles.peek();
}

async function change(edit: (files: Map<string, Blob>) => void): Promise<void> {
  const files = new Map(await recallGameFiles());
  edit(files);
  keptGameFiles.value = [...files].sort(([one], [other]) => one.localeCompare(other));
  areRemembered.value = await store.set(keptGameFiles.peek());
}

/** A file that only came along with a level, such as a mod's art, does not replace a stored one of the same name. */
export async function keepGameFiles(found: GameFiles, cameWithLevel: boolean): Promise<void> {
  refusals.value = cameWithLevel ? [] : found.problems;
  if (found.files.length === 0) return;
  await change((files) => {
    for (const { file_name, bytes } of found.files) {
      const yields = cameWithLevel && !found.are_original && files.has(file_name);
      if (!yields) files.set(file_name, new Blob([bytes as BlobPart]));
    }
  });
}

export function forgetGameFiles(names: string[]): Promise<void> {
  refusals.value = [];
  return change((files) => {
    for (const name of names) files.delete(name);
  });
}
