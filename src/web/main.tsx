import { render } from "preact";
import { followPosition } from "./state/coaching.js";
import { onPopState } from "./state/dialog.js";
import { openFirstGame, openLink } from "./state/games.js";
import { keepFocus, onKeyDown } from "./state/keyboard.js";
import { loadOwnSet } from "./state/own-set.js";
import { onClick, onMouseDown } from "./state/pointer.js";
import { applyTheme } from "./state/storage.js";
import { refresh } from "./state/table.js";
import { App } from "./ui/app.js";

function readStorage(): void {
  applyTheme();
  loadOwnSet();
  refresh();
}

readStorage();
openFirstGame();
followPosition();
render(<App />, document.body);
keepFocus();

addEventListener("keydown", onKeyDown);
addEventListener("mousedown", onMouseDown);
addEventListener("click", onClick, { capture: true });
addEventListener("hashchange", openLink);
addEventListener("popstate", onPopState);
addEventListener("storage", readStorage);
// A page that Back has brought back was told of no change while it was away.
addEventListener("pageshow", readStorage);
addEventListener("load", () => {
  // Plain HTTP from another machine has no service workers. The page then works, but only online.
  navigator.serviceWorker?.register("offline.js").catch(console.warn);
});
