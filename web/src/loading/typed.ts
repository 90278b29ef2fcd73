// What people type or paste into Open.

import { checkedAddress } from "./network";

/** Mail and chat programs put these around an address. */
const unwrapped = (text: string) => text.trim().replace(/^[<"'](.*)[>"']$/s, "$1");

/** The fragment, if the text is a link to any Levelscope, or only the part after its `#`. */
export function typedLink(text: string): string | undefined {
  const whole = unwrapped(text);
  const fragment = /^[\w.]+=/.test(whole) ? whole : /#(.*)/s.exec(whole)?.[1];
  return fragment && /(^|&)(v=\d+&|(example|url|github|files?)=)/.test(fragment) ? fragment : undefined;
}

/** People leave the scheme out, and copy the forms that git takes. */
export function typedAddress(text: string): URL {
  const address = unwrapped(text)
    .replace(/^(?:(?:git\+)?(?:ssh|git|https?):\/\/)?(?:git@)?(?:www\.)?github\.com[:/]/i, "github.com/")
    .replace(/^[\w-]+\/[\w.-]+$/, "github.com/$&")
    .replace(/^(?:https:\/\/)?gist\.github\.com(\/[\w-]+\/[0-9a-f]+)\/?(?:#.*)?$/i, "gist.githubusercontent.com$1/raw");
  return checkedAddress(/^[a-z][\w+-]*:(?!\d)/i.test(address) ? address : `https://${address}`);
}
