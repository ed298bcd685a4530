// Taps and clicks, wherever they land.
import { DOUBLE_TAP_MS } from "../state/moves.js";

/** The control that was tapped last, and where it lay then. */
let last: { control: Element; box: DOMRect; time: number } | undefined;

/**
 * Drops the second tap of a double tap, as it would hit whatever the first has brought up, or take
 * back another row. A tap beside that control always counts, and so does one on a control that is
 * meant to be tapped fast.
 */
export function onClick(event: MouseEvent): void {
  if (!event.isTrusted || !(event.target instanceof Element)) return;
  const control = event.target.closest("button, input");
  const { clientX: x, clientY: y, timeStamp: time } = event;
  if (last && time - last.time < DOUBLE_TAP_MS) {
    const { left, right, top, bottom } = last.box;
    // A click made with the keyboard has `detail` 0 and no coordinates.
    const isThere = event.detail > 0 && x >= left && x <= right && y >= top && y <= bottom;
    if (control === last.control ? !control.matches(".fast") : isThere) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
  }
  last = control ? { control, box: control.getBoundingClientRect(), time } : undefined;
}

/** Called on a keystroke, as two taps with a key between them are not a double tap. */
export function forgetTap(): void {
  last = undefined;
}

/** A clicked control does not take the focus, so that Enter still submits the row. */
export function onMouseDown(event: MouseEvent): void {
  if (!(event.target instanceof Element) || !event.target.closest("main button, header button"))
    return;
  event.preventDefault();
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}
