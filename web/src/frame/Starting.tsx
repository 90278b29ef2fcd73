import { moduleProgress } from "../module";
import { Logo } from "./TopBar";

/** The frame as it stands until the module has arrived. */
export function Starting() {
  const share = moduleProgress.value;
  return (
    <div class="starting" aria-busy="true">
      <header class="float bar h">
        <Logo />
        <h1>Levelscope</h1>
      </header>
      <main class="float notice">
        <progress aria-label="Loading Levelscope" {...(share !== null && { value: share })} />
        Loading…
      </main>
    </div>
  );
}
