import { expect, test } from "vitest";
import { wholeNumber } from "./whole-number";

test.each([
  ["26", 26],
  [" 026 ", 26],
  ["$1A", 26],
  ["$1a", 26],
  ["0x0D", 13],
  ["-$600", -1536],
  ["−4", -4],
  ["-0", 0],
])("%s is %i", (text, value) => expect(wholeNumber(text)).toBe(value));

test.each(["", "1A", "1.5", "1,000", "1e3", "12 s", "$", "0x", "$1G", "--1", "0b11"])("%s is refused", (text) =>
  expect(wholeNumber(text)).toBeUndefined(),
);
