import type { Command } from "../../generated/types";
import { Files, holdsScenarios } from "../../generated/wasm/levelscope";
import type { Transfer } from "./network";
import { bytesOf, type Picked } from "./picked";

/** The command that runs the picked file on the open level, if it is one file of scenarios. */
export async function scenariosIn({ files }: Picked, transfer: Transfer): Promise<Command | undefined> {
  const [only, ...others] = files;
  if (!only || others.length > 0 || !/\.json$/i.test(only[0])) return undefined;
  const [file, read] = only;
  const bytes = await bytesOf((await read(transfer)).slice(0, Files.readLimit()));
  return holdsScenarios(bytes) ? { kind: "open_scenarios", file, bytes } : undefined;
}
