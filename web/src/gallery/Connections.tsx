import type { LevelOffer } from "./offers";
import { layOut, pathBetween, STEP } from "./route-map";

const RADIUS = 9;
/** A short episode is not drawn larger. */
const NARROWEST = 8 * STEP;

/** The last card of an episode. */
export function Connections({ offers }: { offers: LevelOffer[] }) {
  const numbered = offers.filter(({ number }) => number);
  const stops = new Map(layOut(numbered.map(({ level }) => level.card)).map((stop) => [stop.number, stop]));
  const exits = numbered.flatMap(({ level: { card } }) =>
    card.exits.flatMap((exit) => {
      const [from, to] = [stops.get(card.number ?? 0), stops.get(exit.to)];
      return from && to ? { from, to, isSecret: exit.is_secret, isAside: exit.is_secret || card.is_secret } : [];
    }),
  );
  if (exits.length === 0) return null;
  const right = Math.max(...[...stops.values()].map(({ x }) => x));
  const bottom = Math.max(...[...stops.values()].map(({ y }) => y));
  const width = Math.max(right, NARROWEST) + STEP;
  const told = exits.map(
    ({ from, to, isSecret }) => `${from.number} to ${to.number}${isSecret ? " by a secret exit" : ""}`,
  );
  return (
    <li class="card connections">
      <div class="picture">
        <svg
          viewBox={`${(right - width) / 2} ${-STEP} ${width} ${bottom + 2 * STEP}`}
          role="img"
          aria-label={told.join(", ")}
        >
          {exits.map(({ from, to, isAside }) => (
            <path key={`${from.number} ${to.number}`} class={isAside ? "dashed" : ""} d={pathBetween(from, to)} />
          ))}
          {numbered.map(({ key, number, title, isViewing, open }) => {
            const { x = 0, y = 0 } = stops.get(number ?? 0) ?? {};
            return (
              // biome-ignore lint/a11y/noStaticElementInteractions: The level's own card does this for the keyboard.
              <g key={key} class={isViewing ? "on" : ""} transform={`translate(${x} ${y})`} onClick={open}>
                <title>{title}</title>
                <circle r={RADIUS} />
                <text y="3.5">{number}</text>
              </g>
            );
          })}
        </svg>
      </div>
      <b>How the levels connect</b>
      <small>
        {exits.some(({ isSecret }) => isSecret) ? "Exits, and secret exits in dashes" : "Where each exit leads"}
      </small>
    </li>
  );
}
