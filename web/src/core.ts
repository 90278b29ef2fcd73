import * as whole from "../generated/wasm/levelscope";

/** A WebAssembly module's exports. Objects of one module mean nothing to another. */
export type Core = Omit<typeof whole, "default" | "initSync">;

/** A host that has loaded the whole module needs to do nothing. The page may begin with the starter. */
export const cores: { loaded: Core; whole: () => Promise<Core> } = { loaded: whole, whole: async () => whole };

/** One of the limits in docs/limits.md. */
export function limitOf(name: keyof typeof whole.Limit): number {
  return cores.loaded.limit(whole.Limit[name]);
}
