import type { Command } from "../../generated/types";
import { holdsScenarios } from "../../generated/wasm/levelscope";
import type { Transfer } from "./network";
import { boundedBytesOf, type Picked } from "./picked";

/** The command that runs the picked file on the open level, if it is one file of scenarios. */
export async function scenariosIn({ files }: Picked, transfer: Transfer): Promise<Command | undefined> {
  const [only, ...others] = files;
  if (!only || others.length > 0 || !/\.json$/i.test(only[0])) return undefined;
  const [file, read] = only;
  const bytes = await boundedBytesOf(await read(transfer));
  return holdsScenarios(bytes) ? { kind: "open_scenarios", file, bytes } : undefined;
}
