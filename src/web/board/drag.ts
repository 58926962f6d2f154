import { useRef } from 'preact/hooks';
import type { Point } from '../../rules/vocabulary.ts';
import { pointOf, stoneElement } from './elements.ts';

export interface PointerActions {
  onTap(point: Point): void;
  onGrab(point: Point): void;
  onDrop(from: Point, to: Point): void;
}

interface Press {
  readonly pointerId: number;
  readonly point: Point;
  readonly stone: HTMLElement;
  readonly x: number;
  readonly y: number;
  dragging: boolean;
}

const DRAG_THRESHOLD_PX = 6;
/** Browsers may send a click after a drag; it is no tap. */
const STRAY_CLICK_MS = 400;

/** The board's pointer handlers. Taps come as clicks, which keys and screen readers send too. */
export function usePointer(movable: readonly Point[], actions: PointerActions) {
  const press = useRef<Press | null>(null);
  const droppedAt = useRef<number | null>(null);

  function release(event: PointerEvent): Press | null {
    const ended = press.current;
    if (ended?.pointerId !== event.pointerId) return null;
    press.current = null;
    ended.stone.classList.remove('dragged');
    ended.stone.style.transform = '';
    return ended;
  }

  return {
    onPointerDown(event: PointerEvent) {
      if (!event.isPrimary || event.button !== 0) return;
      droppedAt.current = null;
      const point = pointOf(event.target);
      const stone = point && movable.includes(point) && stoneElement(event.currentTarget as Element, point);
      const { pointerId, clientX: x, clientY: y } = event;
      press.current = stone ? { pointerId, point, stone, x, y, dragging: false } : null;
      if (stone) stone.parentElement?.setPointerCapture(pointerId);
    },

    onPointerMove(event: PointerEvent) {
      const held = press.current;
      if (held?.pointerId !== event.pointerId) return;
      const [x, y] = [event.clientX - held.x, event.clientY - held.y];
      if (!held.dragging) {
        if (Math.hypot(x, y) < DRAG_THRESHOLD_PX) return;
        held.dragging = true;
        held.stone.classList.add('dragged');
        actions.onGrab(held.point);
      }
      held.stone.style.transform = `translate(${x}px, ${y}px)`;
    },

    onPointerUp(event: PointerEvent) {
      const held = release(event);
      if (!held?.dragging) return;
      droppedAt.current = event.timeStamp;
      const to = pointOf(document.elementFromPoint(event.clientX, event.clientY));
      if (to) actions.onDrop(held.point, to);
    },

    onPointerCancel: release,

    onClick(event: MouseEvent) {
      const dropped = droppedAt.current;
      if (event.detail > 0 && dropped !== null && event.timeStamp - dropped < STRAY_CLICK_MS) return;
      const point = pointOf(event.target);
      if (point) actions.onTap(point);
    },
  };
}
