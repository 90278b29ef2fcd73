import { expect, test } from "vitest";
import { matching } from "./search";

const LEVELS = [
  { title: "Star Light Zone Act 3", words: "slz3" },
  { title: "Labyrinth Zone Act 3", words: "lz3" },
  { title: "Boo's Café", words: "bbh A Star in the Attic" },
  { title: "Starfall", words: "e2m4" },
];
const found = (query: string) => matching(LEVELS, query).map(({ title }) => title);

test("words match at their start, in any order, whatever their marks", () => {
  expect(found("LZ3")).toEqual(["Labyrinth Zone Act 3"]);
  expect(found("3 laby")).toEqual(["Labyrinth Zone Act 3"]);
  expect(found("boos cafe")).toEqual(["Boo's Café"]);
  expect(found(" ")).toHaveLength(LEVELS.length);
});

test("titles come first, and the middle of a word counts only if nothing else does", () => {
  expect(found("star")).toEqual(["Star Light Zone Act 3", "Starfall", "Boo's Café"]);
  expect(found("m4")).toEqual(["Starfall"]);
  expect(found("swamp")).toEqual([]);
});
