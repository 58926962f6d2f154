import { type Grade, gradeOfLoss, type THRESHOLDS } from '../../src/coach/grade.ts';

/** What the coach and the tables say of one turn, for its player. */
export interface Figures {
  readonly position: string;
  readonly turn: string;
  readonly best: string;
  /** Of the turn played, and of the coach's best. */
  readonly scores: readonly [number, number];
  readonly chances: readonly [number, number];
  readonly proved: readonly [boolean, boolean];
  readonly fault: string | null;
  /** 1, 0 or -1: of the position, after the turn played, and after the coach's best. */
  readonly exact: readonly [number, number, number];
}

export interface MeasuredGame {
  readonly white: string;
  readonly black: string;
  readonly turns: readonly Figures[];
  /** The processor time of the review. */
  readonly ms: number;
}

function share(turns: readonly Figures[], test: (turn: Figures) => boolean): string {
  const part = turns.filter(test).length;
  return `${turns.length > 0 ? ((100 * part) / turns.length).toFixed(1) : '-'}% (${part} of ${turns.length})`;
}

export function report(games: readonly MeasuredGame[], thresholds: typeof THRESHOLDS): string {
  const turns = games.flatMap((game) => game.turns);
  const gradeOf = ({ chances }: Figures): Grade => gradeOfLoss(chances[1] - chances[0], thresholds);
  const givesUp = ({ exact }: Figures) => exact[1] < exact[0];
  const isFlagged = (turn: Figures) => gradeOf(turn) === 'mistake' || gradeOf(turn) === 'blunder';
  const blunders = turns.filter((turn) => gradeOf(turn) === 'blunder');
  const keeping = turns.filter((turn) => !givesUp(turn));
  const flagged = turns.filter(isFlagged);
  const proved = turns.filter(({ proved, chances }) => proved[0] && chances[0] !== 0);
  const seconds = (ms: number, count: number) => ((60 * ms) / count / 1000).toFixed(1);
  const total = games.reduce((sum, { ms }) => sum + ms, 0);
  const slowest = (among: readonly MeasuredGame[]) =>
    among.length > 0 ? seconds(Math.max(...among.map(({ ms, turns }) => ms / turns.length)), 1) : '-';
  const long = games.filter(({ turns }) => turns.length >= 50);
  return [
    `${games.length} games, ${turns.length} turns; mistake from ${thresholds.mistake}, blunder from ${thresholds.blunder}`,
    `blunders that give up a win or a draw:         ${share(blunders, givesUp)}`,
    `turns that do, graded mistake or blunder:      ${share(turns.filter(givesUp), isFlagged)}`,
    `turns that do not, graded mistake or blunder:  ${share(keeping, isFlagged)}`,
    `better turns that keep the result:             ${share(flagged, ({ exact }) => exact[2] === exact[0])}`,
    `mistakes and blunders with a reason:           ${share(flagged, ({ fault }) => fault !== null)}`,
    `proved wins and losses that the tables share:  ${share(proved, ({ exact, chances }) => exact[1] === chances[0])}`,
    `processor time for 60 turns: ${seconds(total, turns.length)} s on average, ${slowest(games)} s at the slowest game's rate`,
    `the same for the slowest of the ${long.length} games with 50 turns or more: ${slowest(long)} s`,
  ].join('\n');
}
