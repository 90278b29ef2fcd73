import {
  ArrowLeft,
  ArrowRight,
  BrickWall,
  Check,
  Circle,
  CircleX,
  Compass,
  CornerDownRight,
  FastForward,
  FlaskConical,
  Footprints,
  GitBranch,
  GitCompareArrows,
  GraduationCap,
  type IconNode,
  MapPin,
  Play,
  Pointer,
  RotateCcw,
  Route,
  Shapes,
  Timer,
  Trash2,
  TriangleAlert,
} from "lucide";
import type { Glyph, Icon as IconName, Mark } from "../../generated/types";
import { Icon } from "../components/Icon";

const ICONS: Record<IconName, IconNode> = {
  overview: Compass,
  objects: Shapes,
  conditions: GitBranch,
  solidity: BrickWall,
  runner: Footprints,
  problems: TriangleAlert,
  route: Route,
  exercise: GraduationCap,
  changes: GitCompareArrows,
  pin: MapPin,
  play: Play,
  again: RotateCcw,
  next: ArrowRight,
  previous: ArrowLeft,
  skip: FastForward,
  try: FlaskConical,
  hand: Pointer,
  // A turned plan has north to the left.
  north: [["polygon", { points: "2 12 21 5 17 12 21 19" }]],
  remove: Trash2,
};

const MARKS: Record<Mark, [IconNode, spoken: string]> = {
  action: [Pointer, "Your action"],
  done: [Check, "Done"],
  waiting: [Timer, "Waiting"],
  later: [Circle, "Still to come"],
  failed: [CircleX, "Failed"],
  consequence: [CornerDownRight, "Then"],
};

export function NamedIcon({ name }: { name: IconName | null }) {
  return name && <Icon of={ICONS[name]} class={`icon-${name}`} />;
}

export function MarkView({ mark }: { mark: Mark }) {
  const [icon, spoken] = MARKS[mark];
  return (
    <span class={`mark ${mark}`} role="img" aria-label={spoken}>
      <Icon of={icon} />
    </span>
  );
}

export function GlyphView({ glyph: { outline, colour }, large = false }: { glyph: Glyph; large?: boolean }) {
  return (
    <span class={`${large ? "glyph" : "key"} ${colour ? "" : "plain"}`} style={{ "--k": colour }}>
      <Outline path={outline} />
    </span>
  );
}

/** A path from Rust, on the grid of the canvas's icons. */
export function Outline({ path }: { path: string }) {
  return (
    <svg class="i outline" viewBox="0 0 16 16" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
