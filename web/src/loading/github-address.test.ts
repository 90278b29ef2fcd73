import { expect, test } from "vitest";
import { isRepository, readGithubAddress } from "./github-address";
import { typedAddress } from "./typed";

const read = (address) => readGithubAddress(typedAddress(address));

test.each([
  ["github.com/me/hack", ""],
  ["www.github.com/me/hack.git/", ""],
  ["me/hack", ""],
  ["<http://GitHub.com/me/hack>", ""],
  ["git@github.com:me/hack.git", ""],
  ["ssh://git@github.com/me/hack.git", ""],
  ["github.dev/me/hack/blob/main/a.map", "main|a.map"],
  ["github.com/me/hack/edit/main/a.map", "main|a.map"],
  ["github.com/me/hack/commit/d42fbf6.patch", "d42fbf6"],
  ["github.com/me/hack/pull/12/commits/d42fbf6", "d42fbf6"],
  ["github.com/me/hack/pull/12/files/0123abc..d42fbf6", "d42fbf6"],
  ["github.com/me/hack/compare/v1.0...new/doors", "new|doors"],
  ["github.com/them/hack/compare/main...me:doors", "doors"],
  ["github.com/them/game/compare/main...me:hack:doors", "doors"],
  ["github.com/me/hack/zipball/v2", "v2"],
  ["codeload.github.com/me/hack/zip/refs/heads/main", "main"],
  ["media.githubusercontent.com/media/me/hack/main/a.map", "main|a.map"],
  ["github.com/me/hack/tree/new/art/SonLVL%20INI%20Files?tab=readme#top", "new|art|SonLVL INI Files"],
  ["github.com/me/hack/blob/main/100%.map?raw=true", "main|100%.map"],
  ["github.com/me/hack/raw/refs/heads/main/a.map", "main|a.map"],
  ["github.com/me/hack/commit/d42fbf6", "d42fbf6"],
  ["github.com/me/hack/archive/refs/tags/v1.0.zip", "v1.0"],
  ["github.com/me/hack/releases/tag/v2", "v2"],
  ["raw.githubusercontent.com/me/hack/refs/heads/main/a.map", "main|a.map"],
])("%s", (address, rest) => {
  expect(read(address)).toEqual({ repository: "me/hack", rest: rest.split("|").filter(Boolean) });
});

test.each([
  ["pull/12", { pull: "12" }],
  ["pull/12/files#diff-0", { pull: "12" }],
  ["pull/12.diff", { pull: "12" }],
  ["releases/latest", "latest release"],
  ...["issues/3", "pulls", "pull/new/doors", "wiki/Maps", "releases", "actions/runs/1"].map((it) => [it, "no files"]),
])("%s is not the default branch", (path, page) => expect(read(`github.com/me/hack/${path}`).page).toEqual(page));

test.each([
  "github.com/me",
  "github.com.example/me/hack",
  "github.com/me/hack/releases/download/v1/a.zip",
  "github.com/me/hack/releases/latest/download/a.zip",
  "github.com/me/hack/files/123/a.zip",
  "github.com/user-attachments/files/123/a.zip",
  "github.com/topics/sonic",
  "gist.github.com/me/0123abc",
  "maps.example/a.map",
])("%s is no repository", (address) => expect(read(address)).toBeUndefined());

test("a repository's name cannot lead elsewhere", () => {
  expect(["me/..", "../me", "me/a/b", "me/a?b", "me/.github"].map(isRepository)).toEqual([
    false,
    false,
    false,
    false,
    true,
  ]);
});
