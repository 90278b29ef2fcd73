import { expect, test } from "vitest";
import { isRepository, readGithubAddress } from "./github-address";

test.each([
  ["github.com/me/hack", ""],
  ["www.github.com/me/hack.git/", ""],
  ["github.com/me/hack/issues/3", ""],
  ["github.com/me/hack/tree/new/art/SonLVL%20INI%20Files?tab=readme#top", "new|art|SonLVL INI Files"],
  ["github.com/me/hack/blob/main/100%.map?raw=true", "main|100%.map"],
  ["github.com/me/hack/raw/refs/heads/main/a.map", "main|a.map"],
  ["github.com/me/hack/commit/d42fbf6", "d42fbf6"],
  ["github.com/me/hack/archive/refs/tags/v1.0.zip", "v1.0"],
  ["github.com/me/hack/releases/tag/v2", "v2"],
  ["raw.githubusercontent.com/me/hack/refs/heads/main/a.map", "main|a.map"],
])("%s", (address, rest) => {
  const read = readGithubAddress(new URL(`https://${address}`));
  expect([read.repository, read.rest.join("|")]).toEqual(["me/hack", rest]);
});

test.each(["github.com/me", "github.com.example/me/hack", "github.com/me/hack/releases/download/v1/a.zip"])(
  "%s is no repository",
  (address) => expect(readGithubAddress(new URL(`https://${address}`))).toBeUndefined(),
);

test("a repository's name cannot lead elsewhere", () => {
  expect(["me/..", "../me", "me/a/b", "me/a?b", "me/.github"].map(isRepository)).toEqual([
    false,
    false,
    false,
    false,
    true,
  ]);
});
