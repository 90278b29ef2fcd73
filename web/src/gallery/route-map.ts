import type { LevelCard } from "../../generated/types";

export const STEP = 24;
const ROW = 36;
const MOST_IN_A_ROW = 12;

export type Connected = Pick<LevelCard, "number" | "exits" | "is_secret">;

export interface Stop {
  number: number;
  x: number;
  y: number;
}

/** The main levels snake along rows in their order. Each secret level hangs below the levels that it joins. */
export function layOut(levels: Connected[]): Stop[] {
  const main = levels.filter(({ is_secret }) => !is_secret);
  const rows = Math.ceil(main.length / MOST_IN_A_ROW);
  const across = Math.ceil(main.length / rows);
  const stops = main.map(({ number }, index) => {
    const [row, column] = [Math.floor(index / across), index % across];
    return { number: number ?? 0, x: (row % 2 ? across - 1 - column : column) * STEP, y: row * ROW };
  });
  const leads = (from: Connected, to: Connected) => from.exits.some((exit) => exit.to === to.number);
  const hang = (level: Connected) => {
    const joined = stops.filter((_, index) => main[index] && (leads(main[index], level) || leads(level, main[index])));
    const x = joined.reduce((sum, stop) => sum + stop.x, 0) / (joined.length || 1);
    return { number: level.number ?? 0, x, y: rows * ROW };
  };
  const secrets = levels.filter(({ is_secret }) => is_secret).map(hang);
  let free = -Infinity;
  for (const stop of secrets.toSorted((one, other) => one.x - other.x)) {
    stop.x = Math.max(stop.x, free);
    free = stop.x + STEP * 1.25;
  }
  return [...stops, ...secrets];
}

/** A path that skips levels of its row arches over them. */
export function pathBetween(from: Stop, to: Stop): string {
  const skips = from.y === to.y && Math.abs(from.x - to.x) > STEP * 1.5;
  return `M${from.x} ${from.y}${skips ? `Q${(from.x + to.x) / 2} ${from.y - ROW}` : "L"} ${to.x} ${to.y}`;
}
