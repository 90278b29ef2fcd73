import { Limit, limit } from "../generated/wasm/levelscope";

/** One of the limits in docs/limits.md. */
export function limitOf(name: keyof typeof Limit): number {
  return limit(Limit[name]);
}
