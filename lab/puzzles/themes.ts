import { inMills } from '../../src/rules/board.ts';
import { has } from '../../src/rules/points.ts';
import { positionAfter } from '../../src/rules/position.ts';
import { legalTurns } from '../../src/rules/turns.ts';
import { boardOf, STANDARD_RULES as RULES } from '../../src/rules/variants.ts';
import { opponentOf, type Position, type Turn } from '../../src/rules/vocabulary.ts';
import { threatsOf } from '../../src/web/more/threats.ts';
import type { Theme } from '../../src/web/puzzles/puzzle.ts';

/** With no more moves than this, a side counts as shut in. */
const FEWEST_MOVES = 2;

/** The number of different moves, whatever they take. */
export function countMoves(turns: readonly Turn[]): number {
  return new Set(turns.map(({ from, to }) => `${from}${to}`)).size;
}

/** The idea that all of the solving turns share, if they share one. */
export function themeOf(position: Position, solving: readonly Turn[]): Theme | null {
  const [theme, ...others] = solving.map((turn) => ideaOf(position, turn));
  if (others.some((other) => other !== theme)) return null;
  if (theme !== 'mill') return theme;
  const sameMove = (turn: Turn) => solving.some(({ from, to }) => from === turn.from && to === turn.to);
  return legalTurns(RULES, position).filter(sameMove).length > solving.length ? 'capture' : 'mill';
}

function ideaOf(position: Position, turn: Turn): Theme | null {
  if (turn.take) return 'mill';
  const { mover, stones } = position;
  const waiter = opponentOf(mover);
  const after = positionAfter(position, turn);
  const moves = countMoves(legalTurns(RULES, after));
  if (moves === 0) return 'shut';
  const [held, holds] = [position, after].map((now) => threatsOf(RULES, now, mover));
  const [faced, faces] = [position, after].map((now) => threatsOf(RULES, now, waiter));
  const made = holds.filter((point) => !held.includes(point));
  if (made.length > 0 && holds.length > 1) return 'fork';
  if (turn.from && made.includes(turn.from) && has(inMills(boardOf(RULES), stones[mover]), turn.from)) {
    return 'reopen';
  }
  if (faced.includes(turn.to) && faces.length === 0) return 'block';
  if (made.length > 0) return 'threat';
  const movesBefore = countMoves(legalTurns(RULES, { ...position, mover: waiter }));
  if (after.hand[waiter] === 0 && moves <= FEWEST_MOVES && moves < movesBefore) return 'shut';
  return faced.includes(turn.to) ? null : 'quiet';
}
