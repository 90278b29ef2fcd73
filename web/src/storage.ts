import { createStore, del, delMany, get, keys, set, type UseStore } from "idb-keyval";

/** One value that the browser stores. If storage is full or blocked, the value is simply not remembered. */
export interface Stored<T> {
  get(): Promise<T | undefined>;
  /** False if it could not be kept. */
  set(value: T): Promise<boolean>;
  remove(): Promise<void>;
}

let store: UseStore | undefined;

async function attempt<T>(work: (store: UseStore) => Promise<T>): Promise<T | undefined> {
  try {
    store ??= createStore("levelscope", "values");
    return await work(store);
  } catch {
    return undefined;
  }
}

/** The version is part of the key, so that two releases never misread or overwrite each other's values. */
export function stored<T>(name: string, version: number): Stored<T> {
  const key = `${name}@${version}`;
  return {
    get: () => attempt((store) => get<T>(key, store)),
    set: async (value) => (await attempt((store) => set(key, value, store).then(() => true))) ?? false,
    remove: () => attempt((store) => del(key, store)),
  };
}

/** Removes the values, of every version, whose names begin with `prefix`. */
export async function removeAll(prefix: string): Promise<void> {
  await attempt(async (store) => {
    const doomed = (await keys<string>(store)).filter((key) => key.startsWith(prefix));
    await delMany(doomed, store);
  });
}
