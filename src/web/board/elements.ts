import { isOneOf, POINT_NAMES, type Point } from '../../rules/vocabulary.ts';

export function pointElement(board: Element | null, point: Point): HTMLElement | null {
  return board?.querySelector(`[data-point="${point}"]`) ?? null;
}

export function stoneElement(board: Element | null, point: Point): HTMLElement | null {
  return pointElement(board, point)?.querySelector('.stone.standing') ?? null;
}

export function pointOf(target: EventTarget | null): Point | null {
  const name = target instanceof Element ? target.closest('[data-point]')?.getAttribute('data-point') : null;
  return isOneOf(POINT_NAMES, name) ? name : null;
}
