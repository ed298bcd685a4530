// One dialog at a time. It has an entry in the browser's history, so Back closes it.
import { type Signal, signal } from "@preact/signals";
import { ChevronDown, X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "./button.js";

export type DialogName =
  "New game" | "Your set" | "History" | "How to play" | "Statistics" | "Share" | "Coach" | "Review";

export const openDialog: Signal<DialogName | undefined> = signal();

/** Whether the page itself is going back, to drop the entry of a dialog that was closed. */
let isGoingBack = false;

export function showDialog(name: DialogName): void {
  openDialog.value = name;
  if (!isGoingBack && !history.state) history.pushState("dialog", "");
}

/** Through the element, which then gives the focus back to where it was. */
function hide(): void {
  document.querySelector("dialog")?.close();
  openDialog.value = undefined;
}

export function closeDialog(): void {
  hide();
  if (!history.state || isGoingBack) return;
  isGoingBack = true;
  history.back();
}

export function onPopState(): void {
  const name = isGoingBack && openDialog.value;
  isGoingBack = false;
  if (name) showDialog(name);
  else hide();
}

export function Dialog({
  title,
  children,
}: {
  title: DialogName;
  children: ComponentChildren;
}): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  const body = useRef<HTMLElement>(null);
  const [hasMore, setHasMore] = useState(false);
  function measure(): void {
    const own = body.current;
    if (own) setHasMore(own.scrollTop + own.clientHeight < own.scrollHeight - 24);
  }
  useLayoutEffect(() => {
    element.current?.showModal();
    const observer = new ResizeObserver(measure);
    for (const box of [body.current, body.current?.firstElementChild])
      if (box) observer.observe(box);
    return () => observer.disconnect();
  }, []);
  return (
    <dialog ref={element} aria-labelledby="dialog-title" onCancel={closeDialog}>
      <div class="dialog-head">
        <h2 id="dialog-title">{title}</h2>
        <Button class="bare" icon={X} label="Close" onPress={closeDialog} />
      </div>
      <section ref={body} class="dialog-body" aria-label="Contents" tabIndex={0} onScroll={measure}>
        <div>{children}</div>
      </section>
      <small class={hasMore ? "below" : "below end"} aria-hidden="true">
        More below <ChevronDown size={16} />
      </small>
    </dialog>
  );
}
