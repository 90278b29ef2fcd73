/** Which level, and how it is shown at first. Give `files`, `address`, or a `link` that names its own level. */
export interface Source {
  /** A Levelscope link, or just its parts, such as `example=vault` or `select=sprite:0&step=30`. */
  link?: string | undefined;
  /** The HTTPS address of a file, a zip, or anything on GitHub. */
  address?: string | undefined;
  /** By path: a map, the files of a project, or a zip. */
  files?: Record<string, Uint8Array | string> | undefined;
  /** The level's name, where there are several. */
  level?: string | undefined;
}

/** Where a run stands. */
export interface Moment {
  /** "0.07 s, tick 8, step 3". */
  clock: string;
  /** 0 is level start. */
  frame: number;
  /** The sentences of the step's lines in the event list. Empty between steps. */
  events: string[];
}

/** What a player does, as in a scenario file: `{ do: "push", target: "sprite:0" }`. */
export interface Action {
  do: string;
  [member: string]: unknown;
}

export interface ListedObject {
  /** Such as `sector:12`. */
  object: string;
  name: string;
  kind: string;
}

export interface Inspection {
  name: string;
  /** What the page's inspector says of the object. */
  text: string;
  /** Its numbers at this moment, by the names that `levelscope inspect` gives them. */
  fields: Record<string, number>;
}

/** An open level. The methods about a run fail on a level without triggers. */
export interface Level {
  readonly title: string;
  objects(): ListedObject[];
  /** Throws if there is no such object. */
  inspect(object: string): Inspection;
  moment(): Moment;
  /** Short for the action `{ do: "push", target: object }`. */
  push(object: string): Promise<Moment>;
  act(action: Action): Promise<Moment>;
  /** One message on. */
  step(): Promise<Moment>;
  stepBack(): Promise<Moment>;
  /** To the end of a frame. */
  goTo(frame: number): Promise<Moment>;
  /** Forgets the actions, and returns to level start. */
  reset(): Promise<Moment>;
  /** The part after `#` of the link to this moment. */
  link(): string;
}

/** Opens a level without showing it. A string is short for `{ link }`. Rejects with a message meant for people. */
export function open(source: Source | string): Promise<Level>;
