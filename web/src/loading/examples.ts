import type { Picked } from "./picked";

export interface Example {
  /** Links hold this, so it must always mean the same level. */
  name: string;
  title: string;
  /** In `public/examples`. */
  file: string;
  /** How it is shown at first, as parts of a link. */
  view: string;
}

export const FIRST_EXAMPLE: Example = { name: "vault", title: "The vault", file: "vault.map", view: "select=sprite:0" };
export const EXAMPLES: Example[] = [FIRST_EXAMPLE];

export function filesOf({ title, file }: Example): Picked {
  const read = async () => {
    const response = await fetch(`examples/${file}`);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return response.blob();
  };
  return { name: title, files: new Map([[file, read]]) };
}
