import type { Command } from "../../generated/types";

/** Hands a control's command to the viewer, with what the user entered, if anything. */
export type Send = (command: Command, entry?: string) => void;
