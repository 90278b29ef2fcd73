/** The address at which others reach this site, if whoever built it said so. */
export function publicAddress(): string | undefined {
  const stated = document.querySelector<HTMLMetaElement>("meta[name=levelscope-address]")?.content;
  return stated && /^https?:\/\//.test(stated) ? stated : undefined;
}

export function addressOf(fragment: string): string {
  return `${(publicAddress() ?? location.href).split("#")[0]}#${fragment}`;
}

export function isOnThisComputer(): boolean {
  return location.protocol === "file:" || /^(127\.[\d.]+|\[::1\]|(.*\.)?localhost)$/.test(location.hostname);
}
