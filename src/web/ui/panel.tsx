import { type Signal, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { DialogName } from "../input/dialog.js";
import type { Page } from "../state/page.js";

const panels: Signal<typeof import("./panels.js").PANELS | "failed" | undefined> = signal();

/** A panel, once its code has come. */
export function Panel({ name, page }: { name: DialogName; page: Page }): JSX.Element {
  useLayoutEffect(() => {
    import("./panels.js").then(
      ({ PANELS }) => {
        panels.value = PANELS;
      },
      () => {
        panels.value = "failed";
      },
    );
  }, []);
  const loaded = panels.value;
  const Content = typeof loaded === "object" && loaded[name];
  if (Content) return <Content {...page} />;
  return (
    <p>
      {loaded
        ? "This could not be loaded. Check the connection, and reload. Your game is kept."
        : "Loading…"}
    </p>
  );
}
