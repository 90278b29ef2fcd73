import { batch, computed, signal } from "@preact/signals";
import type {
  Block,
  Command,
  Framing,
  Outcome,
  Pointed,
  Saved,
  Shared,
  Status,
  StoredHistory,
  Visit,
} from "../generated/types";
import { CanvasViewer } from "../generated/wasm/levelscope";
import { guarded } from "./crash";
import { saveFile } from "./download";
import { isDark } from "./theme";

/** While a run plays, the canvas follows every frame and the panels this often. */
const PANEL_INTERVAL_MS = 100;
/** After a stall, such as a hidden tab, the run goes on from where it was. */
const LONGEST_FRAME_MS = 100;
/** A frame that has taken this long leaves the minimap to a later one. */
const SHARED_FRAME_MS = 16;
const CONFIRMATION_MS = 2500;

/** A request for a panel to come forward. */
export interface Raised {
  panel: string;
  focusesText?: boolean;
  /** A lesson's step has asked for it, so it must not hide that step. */
  byLesson?: boolean;
}

/** Long work that the user can cancel. `share` runs from 0 to 1, or is null if it is not known. */
export interface Task {
  label: string;
  share: number | null;
  cancel: () => void;
}

/** How far the panels reach over the left, top, right and bottom edges of the canvas. */
type Insets = [number, number, number, number];

/** The Rust viewer as the components see it: commands go in, signals come out, and it draws only when needed. */
export class Engine {
  readonly canvas = document.createElement("canvas");
  readonly overviewCanvas = document.createElement("canvas");
  readonly viewer = new CanvasViewer(this.canvas, this.overviewCanvas);

  /** A new value whenever the panels may have changed. */
  readonly status = signal<Status | null>(null);
  /** How many levels have been opened. */
  readonly opened = signal(0);
  readonly framing = signal<Framing | null>(null);
  /** A new value each time that a panel should come forward. */
  readonly raised = signal<Raised | null>(null);
  /** The latest command in this level. */
  readonly sent = signal<Command | null>(null);
  readonly managingGameFiles = signal(false);
  /** Grows each time that the user is to be asked for a file to compare the level with. */
  readonly comparisons = signal(0);
  /** What the Share dialog is open for. */
  readonly sharing = signal<Shared | null>(null);
  /** A new value each time that the viewer asks for something to be saved. */
  readonly saving = signal<{ what: Saved } | null>(null);
  /** A new value each time that a command leads to another level. */
  readonly visit = signal<Visit | null>(null);
  readonly error = signal<string | null>(null);
  /** Says for a moment that something unseen has been done. */
  readonly confirmation = signal("");
  readonly task = signal<Task | null>(null);

  /** How many of the page's pixels, along a side, make one of the viewer's. */
  readonly magnification = computed(() => this.status.value?.presentation?.magnification ?? 1);
  private readonly size = signal({ width: 0, height: 0 });
  private readonly covered = signal<Insets>([0, 0, 0, 0]);
  /** The middle of the part of the canvas that no panel covers. */
  readonly middle = computed(() => {
    const { width, height } = this.size.value;
    const [left, top, right, bottom] = this.covered.value;
    return { x: (left + width - right) / 2, y: (top + height - bottom) / 2 };
  });

  private overviewSize = { width: 0, height: 0 };
  private stale = { canvas: false, overview: false, panels: false };
  private overviewHasWaited = false;
  private frameRequested = false;
  private lastFrameAt: number | null = null;
  private lastPanelsAt = 0;

  constructor() {
    this.renewGraphics();
    this.magnification.subscribe(() => this.size.peek().width > 0 && this.fitViewer());
    isDark.subscribe((dark) => {
      guarded(() => this.viewer.setDark(dark));
      this.refresh();
    });
  }

  /** Gives WebGL a new canvas. The browser may take its context away at any time, and may give it back. */
  renewGraphics(): void {
    const canvas = document.createElement("canvas");
    const after = (change: () => void) => {
      guarded(change);
      this.refresh();
    };
    canvas.addEventListener("webglcontextlost", (event) => {
      // Without this the browser never restores the context.
      event.preventDefault();
      after(() => this.viewer.checkGraphics());
    });
    canvas.addEventListener("webglcontextrestored", () => after(() => this.viewer.useForSpace(canvas)));
    guarded(() => this.viewer.useForSpace(canvas));
  }

  /** `entry` is what the user put in the command's control. */
  send(command: Command, entry?: string): void {
    const outcome = guarded(() => this.viewer.apply(command, entry));
    if (outcome) batch(() => this.follow(command, outcome));
  }

  /** A component that calls this is drawn again whenever the panels may have changed. */
  sheet(panel: string): Block[] {
    if (!this.status.value) return [];
    const blocks = guarded(() => this.viewer.sheet(panel)) ?? [];
    // A panel may leave some of its work for later.
    if (guarded(() => this.viewer.isBusy())) this.requestFrame();
    return blocks;
  }

  pointedAt(x: number, y: number): Pointed | null {
    return guarded(() => this.viewer.pointedAt(x, y)) ?? null;
  }

  /** The fragment of the link to this view. */
  link(): string | undefined {
    return guarded(() => this.viewer.link());
  }

  storedHistory(): StoredHistory | null {
    return guarded(() => this.viewer.storedHistory()) ?? null;
  }

  /** `resumes` says that the stored work is newer than the link that was opened. */
  resumeHistory(stored: StoredHistory, resumes: boolean): void {
    guarded(() => this.viewer.resumeHistory(stored, resumes));
    this.refresh();
  }

  resize(width: number, height: number): void {
    this.size.value = { width, height };
    this.fitViewer();
  }

  cover(insets: Insets): void {
    if (String(insets) === String(this.covered.peek())) return;
    this.covered.value = insets;
    this.coverViewer();
    this.redraw({ overview: false });
  }

  private fitViewer(): void {
    const [{ width, height }, scale] = [this.size.peek(), this.magnification.peek()];
    guarded(() => this.viewer.resize(width / scale, height / scale, devicePixelRatio * scale));
    this.coverViewer();
    this.redraw({ overview: true });
  }

  private coverViewer(): void {
    const [[left, top, right, bottom], scale] = [this.covered.peek(), this.magnification.peek()];
    guarded(() => this.viewer.cover(left / scale, top / scale, right / scale, bottom / scale));
  }

  resizeOverview(width: number, height: number): void {
    this.overviewSize = { width, height };
    this.redraw({ overview: true });
  }

  /** To be called when another level has been opened on the viewer. */
  levelChanged(): void {
    batch(() => {
      this.refreshPanels();
      this.sent.value = null;
      this.opened.value++;
    });
    this.redraw({ overview: true });
  }

  /** To be called when the viewer has been changed other than by `send`. */
  refresh(): void {
    this.refreshPanels();
    this.redraw({ overview: true });
  }

  private follow(command: Command, outcome: Outcome): void {
    if (outcome.panels_changed) this.refreshPanels();
    this.sent.value = command;
    if (outcome.show_panel !== null) {
      this.raised.value = {
        panel: outcome.show_panel,
        focusesText: outcome.focus_text,
        byLesson: command.kind === "lesson" || command.kind === "teach",
      };
    }
    if (outcome.show_game_files) this.managingGameFiles.value = true;
    if (outcome.pick_earlier_save) this.comparisons.value++;
    if (outcome.share !== null) this.sharing.value = outcome.share;
    if (outcome.save !== null) this.saving.value = { what: outcome.save };
    if (outcome.visit !== null) this.visit.value = outcome.visit;
    if (outcome.error !== null) this.error.value = outcome.error;
    if (outcome.clipboard !== null) void this.copy(outcome.clipboard);
    if (outcome.download !== null) saveFile(outcome.download);
    this.redraw({ overview: outcome.overview_changed });
  }

  private async copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.confirmation.value = "Copied.";
      setTimeout(() => (this.confirmation.value = ""), CONFIRMATION_MS);
    } catch {
      this.error.value = `The browser would not copy this. Select it and copy it yourself: ${text}`;
    }
  }

  private refreshPanels(): void {
    this.stale.panels = false;
    this.status.value = guarded(() => this.viewer.status()) ?? this.status.peek();
    // A walker's minimap follows them, as often as the panels do.
    const walk = this.status.peek()?.walk;
    if (walk?.viewpoint === "eyes") this.stale.overview = true;
  }

  private redraw({ overview }: { overview: boolean }): void {
    this.stale.canvas = true;
    this.stale.overview ||= overview;
    this.requestFrame();
  }

  private requestFrame(): void {
    if (this.frameRequested) return;
    this.frameRequested = true;
    requestAnimationFrame((now) => {
      this.frameRequested = false;
      guarded(() => this.frame(now));
    });
  }

  private frame(now: number): void {
    const { viewer, stale } = this;
    const began = performance.now();
    const elapsed = Math.min(now - (this.lastFrameAt ?? now), LONGEST_FRAME_MS);
    if (viewer.advance(elapsed / 1000)) stale.canvas = stale.panels = true;
    if (viewer.travel(elapsed / 1000)) stale.canvas = true;
    const busy = viewer.isBusy();
    this.lastFrameAt = busy ? now : null;

    // Either picture may take up a whole frame, and they then take turns.
    const isOverviewsTurn = this.overviewHasWaited;
    if (stale.canvas && !isOverviewsTurn) {
      stale.canvas = !viewer.draw();
      this.framing.value = viewer.framing();
    }
    const wantsOverview = stale.overview && this.overviewSize.width > 0;
    this.overviewHasWaited = wantsOverview && !isOverviewsTurn && performance.now() - began > SHARED_FRAME_MS;
    if (wantsOverview) {
      const { width, height } = this.overviewSize;
      stale.overview = this.overviewHasWaited || !viewer.drawOverview(width, height);
    }
    if (stale.panels && (!busy || now - this.lastPanelsAt >= PANEL_INTERVAL_MS)) {
      this.lastPanelsAt = now;
      this.refreshPanels();
    }
    this.canvas.setAttribute("aria-busy", String(stale.canvas || viewer.isChecking()));
    if (busy || stale.canvas || (stale.overview && this.overviewSize.width > 0)) this.requestFrame();
  }
}
