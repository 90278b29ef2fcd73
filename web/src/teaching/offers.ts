import type { Command, Status } from "../../generated/types";

export const GO_ON: Command = { kind: "teach", command: { do: "go_on" } };
export const GO_BACK: Command = { kind: "teach", command: { do: "go_back" } };
export const present = (on: boolean): Command => ({ kind: "teach", command: { do: "present", on } });

/** What a teacher can do with the open level. */
export function teachingOffers(status: Status | null): { title: string; command: Command }[] {
  const exercise: Command = { kind: "teach", command: { do: "make_exercise" } };
  return [
    ...(status?.can_make_exercise ? [{ title: "Make this an exercise", command: exercise }] : []),
    ...(status?.transport || status?.lesson ? [{ title: "Present", command: present(true) }] : []),
  ];
}
