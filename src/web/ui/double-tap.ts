const SAME_TAP_MS = 350;
const SAME_TAP_PX = 12;

/** Drops the second half of a double tap where the first has put another control under the finger. */
export function guardDoubleTaps(): void {
  let first: { control: Element | null; event: MouseEvent } | undefined;
  function onClick(event: MouseEvent) {
    // A click from a key or a label has no count.
    if (event.detail === 0 || !(event.target instanceof Element)) return;
    const control = event.target.closest('.board, label, button, a, summary');
    const before = first?.event;
    const isDouble =
      before &&
      event.timeStamp - before.timeStamp < SAME_TAP_MS &&
      Math.hypot(event.clientX - before.clientX, event.clientY - before.clientY) < SAME_TAP_PX;
    if (isDouble && placeOf(control) !== placeOf(first?.control)) {
      event.preventDefault();
      event.stopPropagation();
    } else first = { control, event };
  }
  addEventListener('click', onClick, { capture: true });
}

/** The points of one board are one place. */
function placeOf(control?: Element | null): Element | null | undefined {
  return control?.closest('.board') ?? control;
}
