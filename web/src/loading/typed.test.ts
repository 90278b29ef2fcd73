import { expect, test } from "vitest";
import { typedAddress, typedLink } from "./typed";

test.each([
  ["https://site.example/#v=1&example=vault", "v=1&example=vault"],
  [" https://site.example/a/?b#example=vault&step=3\n", "example=vault&step=3"],
  ["<site.example/#level=Act 1&github=me/hack>", "level=Act 1&github=me/hack"],
  ["file:///saved.html#file=a.map", "file=a.map"],
  ["#url=https://maps.example/a.map", "url=https://maps.example/a.map"],
  ["example=vault&pin.1=0,0,#1", "example=vault&pin.1=0,0,#1"],
  ["https://site.example/#v=2&source=new", "v=2&source=new"],
  ["https://maps.example/get?file=a.map", undefined],
  ["https://github.com/me/hack/blob/main/a.tmx#L10", undefined],
  ["https://maps.example/a.zip#profile=1", undefined],
])("%j as a link", (text, fragment) => expect(typedLink(text)).toBe(fragment));

test("a gist's page stands for its file", () => {
  expect(typedAddress("https://gist.github.com/me/0123abc").href).toBe(
    "https://gist.githubusercontent.com/me/0123abc/raw",
  );
});
