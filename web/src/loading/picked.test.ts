import { expect, test } from "vitest";
import { fromDrop } from "./dropped";
import { fromFileList } from "./picked";

const file = (fullPath) => ({ isFile: true, fullPath, file: (resolve) => resolve(new Blob([fullPath])) });

/** Gives its entries one at a time, as browsers give them a hundred at a time. */
const folder = (name, entries) => ({
  isDirectory: true,
  name,
  createReader: () => ({ readEntries: (resolve) => resolve(entries.splice(0, 1)) }),
});

test("a dropped folder is walked to its end, without git's own files", async () => {
  const hack = folder("hack", [
    file("/hack/a.ini"),
    folder(".git", [file("/hack/.git/HEAD")]),
    folder("art", [file("/hack/art/b.bin")]),
  ]);
  const picked = await fromDrop({ items: [{ webkitGetAsEntry: () => hack, getAsFile: () => null }] });
  expect(picked.name).toBe("hack");
  expect([...picked.files.keys()]).toEqual(["hack/a.ini", "hack/art/b.bin"]);
  expect(await (await picked.files.get("hack/art/b.bin")()).text()).toBe("/hack/art/b.bin");
});

test("several loose files are named after the first", () => {
  expect(fromFileList([new File([], "a.map"), new File([], "b.map")]).name).toBe("a.map and 1 more");
});
