import { think } from '../../src/engine/choose.ts';
import { Game } from '../../src/rules/game.ts';
import { phaseOf, positionAfter } from '../../src/rules/position.ts';
import { pick, type Random } from '../../src/rules/random.ts';
import { STANDARD_RULES } from '../../src/rules/variants.ts';
import type { Level } from '../../src/rules/vocabulary.ts';
import { GRADES, type Grade, type Puzzle } from '../../src/web/puzzles/puzzle.ts';
import { compose, type Find } from './compose.ts';
import type { Prover } from './proof.ts';

const WANTED: Readonly<Record<Grade, number>> = { beginner: 140, club: 130, expert: 90 };
const PLAYERS: readonly Level[] = ['easy', 'medium', 'medium'];
const LONGEST_SHUFFLE = 16;

/** Proved puzzles from so many games between the lower levels, each grade in rising difficulty. */
export async function minePuzzles(prover: Prover, games: number, random: Random): Promise<Puzzle[]> {
  const finds = new Map<string, Find>();
  for (let played = 0; played < games; played++) {
    for (const find of findsIn(prover, await playGame(random))) finds.set(find.puzzle.id, find);
  }
  return GRADES.flatMap((grade) => {
    const ofGrade = [...finds.values()].filter(({ puzzle }) => puzzle.grade === grade);
    return selection(prover, ofGrade, WANTED[grade])
      .sort((a, b) => a.difficulty - b.difficulty)
      .map(({ puzzle }) => puzzle);
  });
}

async function playGame(random: Random): Promise<Game> {
  const levels = { white: pick(random, PLAYERS), black: pick(random, PLAYERS) };
  const seed = Math.floor(random() * 2 ** 31);
  for (let game = Game.begin(); ; ) {
    const choice = await think(game, { level: levels[game.position.mover], seed, ms: Infinity });
    if (!choice || game.position.quietTurns >= LONGEST_SHUFFLE) return game;
    game = game.play(choice.line[0]);
  }
}

/** At most one a phase, since puzzles from one stretch of a game look alike. */
function findsIn({ oracle }: Prover, { history }: Game): Find[] {
  const verdicts = history.map(({ position }) => oracle.valueOf(position).verdict);
  const finds = new Map<string, Find>();
  history.forEach(({ previous, lastTurn, position, outcome }, at) => {
    const phase = phaseOf(STANDARD_RULES, position);
    if (!previous || !lastTurn || outcome || finds.has(phase) || verdicts[at] <= -verdicts[at - 1]) return;
    const find = compose(oracle, previous.position, lastTurn, verdicts[at]);
    if (find) finds.set(phase, find);
  });
  return [...finds.values()];
}

/** Takes from every mix of theme, goal and phase in turn, so that the rare kinds are all there. */
function selection(prover: Prover, finds: readonly Find[], wanted: number): Find[] {
  const taken = new Map<string, number>();
  const ranked = finds.map((find) => {
    const { theme, goal, before, slip } = find.puzzle;
    const kind = `${theme} ${goal} ${phaseOf(STANDARD_RULES, positionAfter(before, slip))}`;
    const rank = (taken.get(kind) ?? 0) + 1;
    taken.set(kind, rank);
    return { find, rank };
  });
  const chosen: Find[] = [];
  for (const { find } of ranked.sort((a, b) => a.rank - b.rank)) {
    if (chosen.length < wanted && !prover.faultOfPuzzle(find.puzzle)) chosen.push(find);
  }
  return chosen;
}
