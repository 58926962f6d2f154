import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Point, Side, Turn } from '../../rules/vocabulary.ts';
import { changesBetween, type Stones } from './changes.ts';
import { pointElement, stoneElement } from './elements.ts';

const MOVE_MS = 260;
const FADE_MS = 160;
const CAPTURE_MS = 320;
/** The mill is seen to close before its capture leaves. */
const CAPTURE_DELAY_MS = MOVE_MS + 240;

interface Motion {
  readonly board: { current: HTMLElement | null };
  readonly stones: Stones;
  readonly last: Turn | null;
  /** Where a stone was just dropped by hand, and so needs no animation. */
  readonly dropped: { current: Point | null };
  readonly still?: boolean;
  readonly handOf?: (side: Side) => Element | null;
}

/** Animates each change of the stones. The board already shows the new state; this only trails behind it. */
export function useMotion({ board, stones, last, dropped, handOf, still }: Motion): void {
  const shown = useRef(stones);
  useLayoutEffect(() => {
    const { arrivals, departures } = changesBetween(shown.current, stones);
    const byHand = dropped.current;
    shown.current = stones;
    dropped.current = null;
    if (arrivals.length + departures.length === 0) return;
    if (still || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    for (const likeness of board.current?.querySelectorAll('.leaving') ?? []) likeness.remove();
    for (const { side, from, to } of arrivals) {
      const stone = stoneElement(board.current, to);
      if (!stone || to === byHand) continue;
      const placed = arrivals.length === 1 && last?.to === to && !last.from;
      const origin = from ? pointElement(board.current, from) : placed && handOf?.(side);
      if (origin) travel(stone, origin, !from);
      else stone.animate({ opacity: [0, 1], transform: ['scale(0.7)', 'none'] }, FADE_MS);
    }
    for (const { side, point } of departures) {
      const isCapture = departures.length === 1 && last?.take === point;
      leave(pointElement(board.current, point), side, isCapture, isCapture && arrivals.length > 0);
    }
  });
}

function travel(stone: HTMLElement, origin: Element, grows: boolean): void {
  const [from, to] = [origin.getBoundingClientRect(), stone.getBoundingClientRect()];
  const x = from.x + from.width / 2 - (to.x + to.width / 2);
  const y = from.y + from.height / 2 - (to.y + to.height / 2);
  const step = (part: number, scale: number) => `translate(${x * part}px, ${y * part}px) scale(${scale})`;
  // Not a keyframe, which would make the main thread paint every frame of the flight.
  stone.style.zIndex = '4';
  const flight = stone.animate(
    { transform: [step(1, grows ? from.width / to.width : 1), step(0.5, 1.1), step(0, 1)] },
    { duration: MOVE_MS, easing: 'cubic-bezier(0.3, 0.1, 0.2, 1)' },
  );
  flight.onfinish = flight.oncancel = () => stone.style.removeProperty('z-index');
}

/** The stone is gone from the game already, so a likeness of it takes its leave. */
function leave(point: Element | null, side: Side, isCapture: boolean, waits: boolean): void {
  const likeness = document.createElement('span');
  likeness.className = `stone ${side} leaving`;
  point?.append(likeness);
  const animation = likeness.animate(
    { opacity: [1, 0], transform: ['none', `scale(${isCapture ? 1.45 : 0.7})`] },
    { duration: isCapture ? CAPTURE_MS : FADE_MS, delay: waits ? CAPTURE_DELAY_MS : 0, fill: 'forwards' },
  );
  animation.onfinish = animation.oncancel = () => likeness.remove();
}
