import { positionAfter } from '../../src/rules/position.ts';
import { blockedBy, closedBy, forkBy, reopenedBy, shutInBy, threatsOf } from '../../src/rules/tactics.ts';
import { legalTurns } from '../../src/rules/turns.ts';
import { STANDARD_RULES as RULES } from '../../src/rules/variants.ts';
import type { Position, Turn } from '../../src/rules/vocabulary.ts';
import type { Theme } from '../../src/web/services/puzzles/puzzle.ts';

/** The number of different moves, whatever they take. */
export function countMoves(turns: readonly Turn[]): number {
  return new Set(turns.map(({ from, to }) => `${from}${to}`)).size;
}

/** The idea that all of the solving turns share, if they share one. */
export function themeOf(position: Position, solving: readonly Turn[]): Theme | null {
  const ideas = new Set(solving.map((turn) => ideaOf(position, turn)));
  // A turn that only shuts stones in makes no mill and no threat, so it is a quiet one too.
  if (ideas.has('quiet')) ideas.delete('shut');
  if (ideas.size > 1) return null;
  const [theme] = ideas;
  if (theme !== 'mill') return theme;
  const sameMove = (turn: Turn) => solving.some(({ from, to }) => from === turn.from && to === turn.to);
  return legalTurns(RULES, position).filter(sameMove).length > solving.length ? 'capture' : 'mill';
}

function ideaOf(position: Position, turn: Turn): Theme | null {
  if (closedBy(RULES, position, turn)) return 'mill';
  const after = positionAfter(position, turn);
  const shutsIn = shutInBy(RULES, position, turn);
  if (shutsIn && legalTurns(RULES, after).length === 0) return 'shut';
  if (forkBy(RULES, position, turn)) return 'fork';
  if (reopenedBy(RULES, position, turn)) return 'reopen';
  const blocks = blockedBy(RULES, position, turn);
  if (blocks && !threatsOf(RULES, after)) return 'block';
  if (threatsOf(RULES, after, position.mover) & ~threatsOf(RULES, position)) return 'threat';
  if (shutsIn) return 'shut';
  return blocks ? null : 'quiet';
}
