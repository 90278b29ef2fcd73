import { siteFile, type Transfer } from "./network";
import type { Picked } from "./picked";

export interface Example {
  /** Links hold this, so it must always mean the same level. */
  name: string;
  title: string;
  /** In `public/examples`. The files that it names are fetched from there too. */
  file: string;
  /** How it is shown at first, as parts of a link. */
  view: string;
}

export const FIRST_EXAMPLE: Example = { name: "vault", title: "The vault", file: "vault.map", view: "select=sprite:0" };
export const EXAMPLES: Example[] = [FIRST_EXAMPLE];

export function filesOf({ title, file }: Example): Picked {
  const reach = (path: string, transfer: Transfer) => siteFile(`examples/${path}`, transfer);
  return { name: title, files: new Map([[file, (transfer) => reach(file, transfer)]]), reach };
}
