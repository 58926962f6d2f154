import { Game } from '../../rules/game.ts';
import { seededRandom, shuffled } from '../../rules/random.ts';
import type { Exercise } from '../more/exercise.ts';
import { continuations, type Puzzle, parsePuzzles } from './puzzle.ts';
import rows from './puzzles.tsv?raw';

const DAY_MS = 86_400_000;

/** In rising difficulty. */
export const PUZZLES = parsePuzzles(rows);

/** The puzzles of a grade or of a theme. */
export function puzzlesOf(name: string): Puzzle[] {
  return PUZZLES.filter(({ grade, theme }) => grade === name || theme === name);
}

/** The same for everyone on a day such as `2026-12-25`, and never one of the easiest or hardest. */
export function dailyPuzzle(day: string): Puzzle {
  const choices = puzzlesOf('club');
  // One fixed order, walked day by day, so that none returns before all have had their turn.
  return shuffled(seededRandom(0), choices)[(Date.parse(day) / DAY_MS) % choices.length];
}

export function exerciseOf(puzzle: Puzzle): Exercise {
  const next = (game: Game) => continuations(puzzle, game.turns.slice(1));
  return {
    start: Game.begin({}, puzzle.before).play(puzzle.slip),
    rightTurns: next,
    reply: (game) => next(game)[0] ?? null,
  };
}
