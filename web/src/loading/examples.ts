import { siteFile, type Transfer } from "./network";
import type { Picked } from "./picked";

export interface Example {
  /** Links hold this, so it must always mean the same level. */
  name: string;
  title: string;
  /** In `public/examples`. The files that it names are fetched from there too. */
  file: string;
  /** Some of those files, to be asked for before the module arrives. */
  uses?: string[];
  /** Which game's level it is. */
  kind?: string;
}

export const FIRST_EXAMPLE: Example = {
  name: "showcase",
  title: "The showcase",
  kind: "Tiled map",
  file: "showcase.tmx",
  uses: ["tiles/land.tsx", "tiles/land.png", "tiles/sky.png"],
};

/** The first screen invites a push of its button. */
export const FIRST_VIEW = "example=showcase&select=object:1";

export const LEVELS: Example[] = [
  FIRST_EXAMPLE,
  { name: "vault", title: "The vault", kind: "Blood map", file: "vault.map" },
  { name: "garden", title: "The garden", kind: "Super Mario 64 level", file: "garden/levels/garden/script.c" },
];

const lesson = (name: string, title: string): Example => ({ name, title, file: `lessons/${name}.lesson` });

export const SANDBOX = lesson("sandbox", "Sandbox: place and wire objects");

export const LESSONS = [
  {
    heading: "Lessons on triggers",
    lessons: [
      lesson("channels", "1. Channels"),
      lesson("commands", "2. On, Off, Toggle and State"),
      lesson("times", "3. Busy and wait times"),
      lesson("locks", "4. Locks, keys and one-shots"),
      lesson("relays", "5. Relays, order and loops"),
      lesson("choosing", "6. Random and sequential TX"),
      lesson("conditions", "7. IF and operators"),
      lesson("chains", "8. Chains, focus and branches"),
      lesson("tracking", "9. Tracking"),
      lesson("causer", "10. The event causer"),
    ],
  },
  {
    heading: "Lessons on levels",
    lessons: [
      lesson("tiles", "11. Tiles, chunks and layout"),
      lesson("solidity", "12. Art is not solidity"),
      lesson("shaft", "13. The endless shaft"),
      lesson("byte", "14. What a parameter byte holds"),
      lesson("objects", "15. Parameters, flags, action and timer"),
    ],
  },
];

export const EXAMPLES: Example[] = [...LEVELS, ...LESSONS.flatMap(({ lessons }) => lessons), SANDBOX];

export function filesOf({ title, file }: Example): Picked {
  const reach = (path: string, transfer: Transfer) => siteFile(`examples/${path}`, transfer);
  return { name: title, files: new Map([[file, (transfer) => reach(file, transfer)]]), reach };
}
