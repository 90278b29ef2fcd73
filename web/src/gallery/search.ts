const wordsOf = (text: string) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, "")
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean);

/**
 * The items that have every word of the query, with matches in the title first. Words match at their start, so that
 * "lz3" is not "slz3", and anywhere only if that finds nothing.
 */
export function matching<T extends { title: string; words: string }>(items: T[], query: string): T[] {
  const wanted = wordsOf(query);
  const having = (textOf: (item: T) => string, lead: string) =>
    items.filter((item) => {
      const text = ` ${wordsOf(textOf(item)).join(" ")}`;
      return wanted.every((word) => text.includes(lead + word));
    });
  const everything = ({ title, words }: T) => `${title} ${words}`;
  const found = [...new Set([...having(({ title }) => title, " "), ...having(everything, " ")])];
  return found.length > 0 ? found : having(everything, "");
}
