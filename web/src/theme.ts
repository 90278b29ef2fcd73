import { computed, signal } from "@preact/signals";
import { stored } from "./storage";

export const THEMES = ["system", "light", "dark"];
export const theme = signal("system");

const system = matchMedia("(prefers-color-scheme: dark)");
const isSystemDark = signal(system.matches);
system.addEventListener("change", () => (isSystemDark.value = system.matches));

export const isDark = computed(() => (theme.value === "system" ? isSystemDark.value : theme.value === "dark"));

const kept = stored<string>("theme", 1);

function show(name: string): void {
  theme.value = document.documentElement.dataset.theme = name;
}

export function chooseTheme(name: string): void {
  show(name);
  void kept.set(name);
}

export async function restoreTheme(): Promise<void> {
  const name = await kept.get();
  if (name && THEMES.includes(name)) show(name);
}
