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
  /** Which game's level it is, or what the lesson is about. */
  about: string;
}

export const FIRST_EXAMPLE: Example = {
  name: "showcase",
  title: "The showcase",
  about: "Tiled map",
  file: "showcase.tmx",
  uses: ["tiles/land.tsx", "tiles/land.png", "tiles/sky.png"],
};

export const FIRST_LEVEL = "example=showcase";
/** The first screen invites a push of its button. */
export const FIRST_VIEW = `${FIRST_LEVEL}&select=object:1`;

export const LEVELS: Example[] = [
  FIRST_EXAMPLE,
  { name: "vault", title: "The vault", about: "Blood map", file: "vault.map" },
  { name: "mill", title: "The mill", about: "Blood map", file: "mill.map" },
  { name: "mill-trap", title: "The mill, with a trap", about: "Blood map", file: "mill-trap.map" },
  { name: "garden", title: "The garden", about: "Super Mario 64 level", file: "garden/levels/garden/script.c" },
];

const lesson = (name: string, title: string, about: string): Example => ({
  name,
  title,
  about,
  file: `lessons/${name}.lesson`,
});

export const SANDBOX = lesson("sandbox", "Sandbox", "Place and wire objects");

export const LESSONS = [
  {
    heading: "Lessons on triggers",
    lessons: [
      lesson("channels", "1. Channels", "Who sends, and who hears"),
      lesson("commands", "2. On, Off, Toggle and State", "What a message asks for"),
      lesson("times", "3. Busy and wait times", "Doors that take a while"),
      lesson("locks", "4. Locks, keys and one-shots", "Why a message is dropped"),
      lesson("relays", "5. Relays, order and loops", "Passing a message on"),
      lesson("choosing", "6. Random and sequential TX", "One receiver out of several"),
      lesson("conditions", "7. IF and operators", "A question on the way"),
      lesson("chains", "8. Chains, focus and branches", "Several questions in a row"),
      lesson("tracking", "9. Tracking", "An IF that keeps watch"),
      lesson("causer", "10. The event causer", "Who started it all"),
    ],
  },
  {
    heading: "Lessons on levels",
    lessons: [
      lesson("tiles", "11. Tiles, chunks and layout", "How a level's art is built"),
      lesson("solidity", "12. Art is not solidity", "What you really stand on"),
      lesson("shaft", "13. The endless shaft", "A level with no bottom"),
      lesson("byte", "14. What a parameter byte holds", "Eight bits, several meanings"),
      lesson("objects", "15. Parameters, flags, action and timer", "What an object remembers"),
    ],
  },
  {
    heading: "Lessons on Blood maps",
    lessons: [
      lesson("blood-ids", "16. RX ID and TX ID", "Wiring, as the editor shows it"),
      lesson("blood-sectors", "17. Sector types", "Doors and lifts are sectors"),
      lesson("blood-trap", "18. A trap", "A room with no way out"),
    ],
  },
];

export const EXAMPLES: Example[] = [...LEVELS, ...LESSONS.flatMap(({ lessons }) => lessons), SANDBOX];

export function filesOf({ title, file }: Example): Picked {
  const reach = (path: string, transfer: Transfer) => siteFile(`examples/${path}`, transfer);
  return { name: title, files: new Map([[file, (transfer) => reach(file, transfer)]]), reach };
}
