import { batch, computed, signal } from "@preact/signals";
import type { Dock, Panel } from "../../generated/types";
import type { Engine, Raised } from "../engine";
import { FIRST_LEVEL } from "../loading/examples";
import type { Preferences } from "./preferences";

/** The places where a panel can be open. `tool` is whichever the toolbar has opened. */
export type Slot = "tool" | "inspector" | "drawer" | "layers" | "lesson";
/** Only a wide window has room for more than one panel. */
export type Size = "wide" | "compact" | "phone";

/** The toolbar's button for all the panels that are docked as lists. */
export const LISTS = "lists";
const OVERVIEW = "overview";

const SLOTS: Record<Dock, Slot> = {
  toolbar: "tool",
  lists: "tool",
  overview: "tool",
  inspector: "inspector",
  transport: "drawer",
  layers: "layers",
  lesson: "lesson",
};

export function sizeOf(width: number, height: number): Size {
  if (width < 600 || (width <= 720 && height > 500)) return "phone";
  return width < 1000 || height <= 500 ? "compact" : "wide";
}

/** Which panels are open. It opens those that commands ask for. */
export class Layout {
  readonly size = signal<Size>("wide");
  /** Oldest first. */
  readonly open = signal<Slot[]>([]);
  readonly tool = signal(OVERVIEW);
  readonly listTab = signal("");
  readonly drawerTab = signal("");
  readonly isHidden = signal(false);
  readonly isWelcoming = signal(false);
  /** A lesson shows only the tools that its steps have asked for, until the user wants them all. */
  readonly lessonTools = signal<string[] | "all">([]);

  /** The lesson's step that has opened the tool, if one has. */
  private readonly askedFor = signal<number | null>(null);

  /** The slots that are in sight. */
  readonly shown = computed(() => {
    const open = this.isHidden.value ? [] : this.open.value.filter((slot) => this.hasContent(slot));
    if (this.engine.status.value?.presentation) {
      const hasTool = this.size.value === "wide" && this.askedFor.value !== null;
      return open.filter((slot) => slot === "lesson" || (slot === "tool" && hasTool));
    }
    if (this.size.value !== "wide") return open.slice(-1);
    const onTheRight = open.findLast((slot) => this.isOnTheRight(slot));
    // Overview gives way to a selection, and comes back after it.
    const yields = this.tool.value === OVERVIEW && open.indexOf("inspector") > open.indexOf("tool");
    return open.filter((slot) => (this.isOnTheRight(slot) ? slot === onTheRight : !(yields && slot === "tool")));
  });

  /** Stepping opens Events, unless the user has closed it in this level. */
  private hasClosedDrawer = false;

  constructor(
    private readonly engine: Engine,
    readonly preferences: Preferences,
  ) {
    engine.opened.subscribe(() => this.beginLevel());
    engine.raised.subscribe((raised) => raised && this.raise(raised));
    engine.sent.subscribe((command) => {
      const steps = command?.kind === "step_forward" || command?.kind === "step_back";
      const wouldHideLesson = this.size.peek() !== "wide" && this.isLesson();
      if (steps && !this.hasClosedDrawer && !wouldHideLesson && !this.isHidden.peek()) this.show("drawer");
      if (engine.status.peek()?.history.undo || command?.kind === "teach") this.isWelcoming.value = false;
    });
  }

  panels(...docks: Dock[]): Panel[] {
    return this.engine.status.value?.panels.filter(({ dock }) => docks.includes(dock)) ?? [];
  }

  isLesson(): boolean {
    return Boolean(this.engine.status.value?.lesson);
  }

  /** A lesson's card has the left side, so its tools open on the right. */
  isOnTheRight(slot: Slot): boolean {
    return slot === "inspector" || slot === "layers" || (slot === "tool" && this.isLesson());
  }

  shows(slot: Slot): boolean {
    return this.shown.value.includes(slot);
  }

  show(slot: Slot): void {
    batch(() => {
      this.open.value = [...this.open.peek().filter((other) => other !== slot), slot];
      this.isHidden.value = this.isWelcoming.value = false;
    });
  }

  close(slot: Slot): void {
    if (slot === "inspector") this.engine.send({ kind: "deselect" });
    if (slot === "drawer") this.hasClosedDrawer = true;
    if (slot === "tool") this.leaveTool();
    if (slot === "tool" && this.tool.peek() === OVERVIEW) this.preferences.change({ closedOverview: true });
    // With room for one panel, closing it must not bring an older one back, but for a lesson's card.
    const stays = (other: Slot) => other !== slot && (this.size.peek() === "wide" || other === "lesson");
    this.open.value = this.open.peek().filter(stays);
  }

  toggle(slot: Slot): void {
    if (this.shows(slot)) this.close(slot);
    else this.show(slot);
  }

  toggleTool(id: string): void {
    if (this.shows("tool") && this.tool.peek() === id) {
      this.close("tool");
      return;
    }
    if (this.tool.peek() !== id) this.leaveTool();
    this.askedFor.value = null;
    const opening = this.panels("toolbar").find((panel) => panel.id === id)?.opening;
    if (opening) this.engine.send(opening);
    if (id === OVERVIEW) this.preferences.change({ closedOverview: false });
    this.tool.value = id;
    this.show("tool");
  }

  /** What Escape does. */
  closeLatest(): void {
    const latest = this.shown.peek().findLast((slot) => slot !== "lesson");
    if (latest && !this.engine.status.peek()?.awaits_click) this.close(latest);
    else this.engine.send({ kind: "deselect" });
  }

  /** Some tools draw on the level for as long as they are open. */
  private leaveTool(): void {
    const closing = this.panels("toolbar").find((panel) => panel.id === this.tool.peek())?.closing;
    if (closing && this.open.peek().includes("tool")) this.engine.send(closing);
  }

  private hasContent(slot: Slot): boolean {
    const [status, asked] = [this.engine.status.value, this.askedFor.value];
    if (slot !== "tool") return status?.panels.some(({ dock }) => SLOTS[dock] === slot) ?? false;
    // A tool that one step has opened would be stale in the next.
    if (asked !== null && asked !== status?.lesson?.page) return false;
    return this.tool.value === LISTS || this.panels("toolbar").some(({ id }) => id === this.tool.value);
  }

  private beginLevel(): void {
    const status = this.engine.status.peek();
    if (!status || status.is_new_save) return;
    batch(() => {
      // The user may have opened a level of their own before the first one arrived.
      const isFirstView = this.engine.opened.peek() === 1 && this.engine.link()?.includes(FIRST_LEVEL) === true;
      const wasWelcoming = this.isWelcoming.peek() && isFirstView;
      this.open.value = [];
      this.lessonTools.value = [];
      this.askedFor.value = null;
      this.drawerTab.value = "";
      this.hasClosedDrawer = false;
      this.isWelcoming.value = wasWelcoming;
      const isWanted = (panel: string) => panel !== OVERVIEW || !this.preferences.choices.peek().closedOverview;
      if (status.lesson) this.show("lesson");
      const wanted = (wasWelcoming ? [] : status.opens_on.filter(isWanted)).map((panel) => ({ panel, byLesson: true }));
      for (const raised of wanted) this.raise(raised);
      // A panel that is a fold of another opens itself when it sees this.
      this.engine.raised.value = wanted.at(-1) ?? null;
    });
  }

  private raise({ panel: id, byLesson }: Raised): void {
    const dock = id === "inspector" ? id : this.engine.status.peek()?.panels.find((panel) => panel.id === id)?.dock;
    if (!dock) return;
    if (SLOTS[dock] === "tool" && id !== this.tool.peek()) this.leaveTool();
    batch(() => {
      if (dock === "toolbar") this.tool.value = id;
      if (dock === "overview") this.tool.value = OVERVIEW;
      if (dock === "lists") this.tool.value = LISTS;
      if (dock === "lists") this.listTab.value = id;
      if (dock === "transport") this.drawerTab.value = id;
      const tools = this.lessonTools.peek();
      if (SLOTS[dock] === "tool" && tools !== "all") this.lessonTools.value = [...tools, this.tool.peek()];
      const { lesson, lesson_task: task } = this.engine.status.peek() ?? {};
      if (SLOTS[dock] === "tool") this.askedFor.value = (byLesson && lesson?.page) || null;
      this.show(SLOTS[dock]);
      // With room for one panel, the card that has the selection's form stays in front.
      if ((byLesson && lesson) || (task && id === "inspector" && this.size.peek() !== "wide")) this.show("lesson");
    });
  }
}
