const NUMBER = /^([-+−]?)(?:(?:\$|0x)([\da-f]+)|(\d+))$/i;

/** A whole number as the page prints one: `26`, `$1A` or `0x1A`, with or without a sign. */
export function wholeNumber(text: string): number | undefined {
  const [whole, sign, hex, decimal] = NUMBER.exec(text.trim()) ?? [];
  if (whole === undefined) return undefined;
  const size = hex === undefined ? Number(decimal) : Number.parseInt(hex, 16);
  return sign === "" || sign === "+" ? size : 0 - size;
}
