/** Something that the user can do about a failure. */
export type WayOn = { label: string } & (
  | { address: string }
  | { repository: string }
  | { act: "retry" | "reload" | "open" }
);

/** A failure that is no fault of the level's, with what can be done about it. */
export class Trouble extends Error {
  constructor(
    message: string,
    readonly waysOn: WayOn[],
  ) {
    super(message);
  }
}

/** The source answered, and would not give the file. A level can often do without. */
export class Missing extends Trouble {
  /** `answer` is the host's status and how its text begins, if the page may read them. */
  constructor(
    message: string,
    waysOn: WayOn[],
    readonly answer?: { status: number; text: string },
  ) {
    super(message, waysOn);
  }
}

/** The host refused without saying that it lacks the file, though many hosts answer so for a missing file. */
export class Withheld extends Missing {}

/** The host may give the file later. `wait` is in seconds, if it says how long. */
export class Busy extends Trouble {
  constructor(
    message: string,
    readonly wait?: number,
  ) {
    super(message, [RETRY, OPEN_ANOTHER]);
  }
}

/** The file would cost a request, and the load may make none. This says nothing of the host. */
export class NotAtHand extends Error {}

export const RETRY: WayOn = { label: "Try again", act: "retry" };
export const RELOAD: WayOn = { label: "Reload the page", act: "reload" };
export const OPEN_ANOTHER: WayOn = { label: "Open your own copy…", act: "open" };
