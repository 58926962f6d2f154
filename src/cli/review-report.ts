import type { Estimate, WeighedTurn } from '../coach/estimate.ts';
import type { GradedTurn } from '../coach/grade.ts';
import type { FaultKind, MeritKind, Reason } from '../coach/reasons.ts';
import type { Summary } from '../coach/review.ts';
import { makeTurn } from '../notation/turn.ts';
import { SIDES } from '../rules/vocabulary.ts';
import { nameOf } from './text-board.ts';

const REASONS: Record<MeritKind | FaultKind, string> = {
  wins: 'wins at once',
  'closes-mill': 'closes a mill',
  'running-mill': 'sets up a running mill',
  forks: 'makes a fork',
  'blocks-mill': 'blocks a mill',
  'opens-mill': 'opens a mill, and a capture cannot be stopped',
  'shuts-in': 'shuts stones in',
  'prevents-fork': 'prevents a fork',
  'wins-stone': 'wins a stone in the expected line',
  'threatens-mill': 'threatens a mill',
  'misses-win': 'misses a win in one turn',
  'wrong-stone': 'takes the wrong stone and leaves the right one',
  'early-flight': 'lets the opponent fly too soon',
  'allows-mill': 'allows a mill',
  'allows-running-mill': 'allows a running mill',
  'allows-fork': 'allows a fork',
  'misses-mill': 'misses a mill',
  'gets-shut-in': 'lets stones be shut in',
  'loses-stone': 'loses a stone in the expected line',
  'fork-follows': 'meets a fork in the expected line',
  'shut-in-follows': 'gets stones shut in along the expected line',
};

const ERRORS = ['inaccuracy', 'mistake', 'blunder'] as const;
const TURNS_OF_LINE = 6;
const INDENT = ' '.repeat(11);

function describeEstimate({ verdict, provedIn }: Estimate): string {
  return `${verdict}, ${provedIn === null ? 'estimated' : 'proved'}`;
}

function explain({ turn, line }: WeighedTurn, reason: Reason<MeritKind | FaultKind> | null): string {
  const expected = line.slice(0, TURNS_OF_LINE).map(makeTurn).join(' ');
  const parts = [
    reason && `${REASONS[reason.kind]} (${reason.points.join(' ')})`,
    expected ? `expected: ${expected}` : 'ends the game',
  ];
  return `${makeTurn(turn)}${reason || !expected ? '' : ';'} ${parts.filter(Boolean).join('; ')}`;
}

/** One line for a sound turn; an error gets two more, on itself and on the better turn. */
export function describeTurn(
  { side, grade, played, best, fault, merit }: GradedTurn,
  number: number,
): string {
  const columns = [
    String(number).padStart(3),
    nameOf(side),
    makeTurn(played.turn).padEnd(8),
    grade.padEnd(10),
  ];
  const head = [...columns, describeEstimate(played)].join('  ');
  if (grade === 'best' || grade === 'good') return head;
  const better = `better (${describeEstimate(best)}): ${explain(best, merit)}`;
  return [head, explain(played, fault), better].join(`\n${INDENT} `);
}

export function describeSummary(turns: readonly GradedTurn[], { accuracy, turningPoint }: Summary): string {
  if (turns.length === 0) return 'The game has no turns to review.';
  const sides = SIDES.map((side) => {
    const counts = ERRORS.map(
      (grade) => `${grade} ${turns.filter((turn) => turn.side === side && turn.grade === grade).length}`,
    );
    const percent = accuracy[side] === null ? 'none' : `${accuracy[side]}%`;
    return `${nameOf(side)}: accuracy ${percent}; ${counts.join(', ')}`;
  });
  const point =
    turningPoint === null ? 'none' : `turn ${turningPoint + 1}, ${makeTurn(turns[turningPoint].played.turn)}`;
  return ['', ...sides, `Turning point: ${point}`].join('\n');
}

export function reviewAsJson(turns: readonly GradedTurn[], { accuracy, turningPoint }: Summary): string {
  return JSON.stringify({
    turns: turns.map(({ played, grade, best }) => ({
      turn: makeTurn(played.turn),
      grade,
      best: makeTurn(best.turn),
      verdict: played.verdict,
      proved: played.provedIn !== null,
    })),
    accuracy,
    turningPoint: turningPoint === null ? null : turningPoint + 1,
  });
}
