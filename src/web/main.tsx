import { render } from "preact";
import { followPosition } from "./state/coaching.js";
import { openFirstGame, openLink } from "./state/games.js";
import { onKeyDown, onMouseDown } from "./state/keyboard.js";
import { applyTheme } from "./state/storage.js";
import { refresh } from "./state/table.js";
import { App } from "./ui/app.js";

applyTheme();
openFirstGame();
followPosition();
render(<App />, document.body);

addEventListener("keydown", onKeyDown);
addEventListener("mousedown", onMouseDown);
addEventListener("hashchange", openLink);
addEventListener("storage", () => {
  refresh();
  applyTheme();
});
addEventListener("load", () => {
  // Plain HTTP from another machine has no service workers. The page then works, but only online.
  navigator.serviceWorker?.register("offline.js").catch(console.warn);
});
