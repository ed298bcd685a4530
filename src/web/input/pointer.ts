// Taps and clicks, wherever they land.
import { DOUBLE_TAP_MS } from "../state/moves.js";

const SAME_PLACE = 40;

let last: MouseEvent | undefined;
let lastControl: Element | null = null;

/**
 * Drops the second tap of a double tap, as it would hit whatever the first has brought up, or take
 * back another row. Only pegs, keys and Remove are meant to be tapped fast.
 */
export function onClick(event: MouseEvent): void {
  if (!event.isTrusted || !(event.target instanceof Element)) return;
  const control = event.target.closest("button, input");
  const isSoon = last !== undefined && event.timeStamp - last.timeStamp < DOUBLE_TAP_MS;
  const distance = last
    ? Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY)
    : 0;
  // A click by the keyboard has no place.
  const isAgain = isSoon && (event.detail > 0 ? distance < SAME_PLACE : control === lastControl);
  const isFast = [control, lastControl].every((element) => element?.matches(".fast"));
  if (isAgain && lastControl && !isFast) {
    event.preventDefault();
    event.stopPropagation();
  } else [last, lastControl] = [event, control];
}

/** A key between two taps shows that the second is meant. */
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
