import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { readAmount, readOptions, TEXT, UsageError } from '../../src/cli/command.ts';
import { gameOfLine } from '../../src/cli/game-line.ts';
import { readTableSet } from '../../src/cli/table-set.ts';
import { THRESHOLDS } from '../../src/coach/grade.ts';
import { reviewTurns } from '../../src/coach/review.ts';
import { bestJudge } from '../../src/engine/judge.ts';
import { showProgress } from '../../src/node/progress.ts';
import { makePosition } from '../../src/notation/position.ts';
import { makeTurn } from '../../src/notation/turn.ts';
import { quote } from '../../src/rules/error.ts';
import { Game } from '../../src/rules/game.ts';
import { positionAfter } from '../../src/rules/position.ts';
import type { Level, Rules, Turn } from '../../src/rules/vocabulary.ts';
import { Oracle } from '../../src/solver/oracle.ts';
import { kept } from '../checkpoint.ts';
import { enginePlayer } from '../match/player.ts';
import { playOut } from '../match/referee.ts';
import { runScript } from '../script.ts';
import { type Figures, type MeasuredGame, report } from './figures.ts';

const HELP = `Usage: npm run coach -- FOLDER --dir TABLES [--games N] [--skip N] [--mistake X] [--blunder X] [--no-flying]

Plays games between easy, medium and hard with the draw limit off (default: 200, all nine pairings in turn),
reviews them, and compares the grades with the exact tables. FOLDER keeps each game as game-N.txt and the figures
of its turns as review-N.json, and only what is missing there is worked out. So a run can be resumed, --mistake
and --blunder try other thresholds without a search, and deleting the reviews measures a changed coach.
--skip leaves out the first games, such as those on which the thresholds were chosen.`;

const LEVELS: readonly Level[] = ['easy', 'medium', 'hard'];

function levelsOf(index: number): { white: Level; black: Level } {
  return { white: LEVELS[index % 3], black: LEVELS[Math.floor(index / 3) % 3] };
}

async function playGame(rules: Rules, index: number): Promise<string> {
  const { white, black } = levelsOf(index);
  // Without a deadline, a busy machine plays the same games as an idle one.
  const player = (level: Level) => enginePlayer(level, { level, ms: Infinity });
  const { game } = await playOut(Game.begin(rules), { white: player(white), black: player(black) }, index);
  return game.turns.map(makeTurn).join(' ');
}

async function measure(oracle: Oracle, game: Game, index: number): Promise<MeasuredGame> {
  const judge = await bestJudge(game);
  const started = process.cpuUsage();
  const graded = [...reviewTurns(judge, game)];
  const { user, system } = process.cpuUsage(started);
  const { history } = game;
  const turns = graded.map(({ played, best, fault }, at): Figures => {
    const { position } = history[at];
    const exactly = (turn: Turn) => 0 - oracle.valueOf(positionAfter(position, turn)).verdict;
    return {
      position: makePosition(position),
      turn: makeTurn(played.turn),
      best: makeTurn(best.turn),
      scores: [played.score, best.score],
      chances: [played.chances, best.chances],
      proved: [played.provedIn !== null, best.provedIn !== null],
      fault: fault?.kind ?? null,
      exact: [oracle.valueOf(position).verdict, exactly(played.turn), exactly(best.turn)],
    };
  });
  return { ...levelsOf(index), turns, ms: (user + system) / 1000 };
}

function readThreshold(option: string, text: string | undefined, usual: number): number {
  if (text === undefined) return usual;
  if (Number(text) > 0 && Number(text) <= 2) return Number(text);
  throw new UsageError(`${option} takes a number above 0 and up to 2, not ${quote(text)}`);
}

await runScript('coach', HELP, async (args) => {
  const options = { dir: TEXT, games: TEXT, skip: TEXT, mistake: TEXT, blunder: TEXT };
  const { values, rules, operands } = readOptions(args, options, ['FOLDER']);
  const count = readAmount('--games', values.games) ?? 200;
  const first = readAmount('--skip', values.skip, 0) ?? 0;
  const mistake = readThreshold('--mistake', values.mistake, THRESHOLDS.mistake);
  const blunder = readThreshold('--blunder', values.blunder, THRESHOLDS.blunder);
  const oracle = new Oracle(readTableSet(values.dir, rules));
  const folder = join(operands[0], rules.flying ? '' : 'no-flying');
  mkdirSync(folder, { recursive: true });
  const progress = showProgress(count, 'games');
  const games: MeasuredGame[] = [];
  try {
    for (let index = first; index < first + count; index++) {
      const figures = await kept(join(folder, `review-${index + 1}.json`), async () => {
        const turns = await kept(join(folder, `game-${index + 1}.txt`), () => playGame(oracle.rules, index));
        return JSON.stringify(await measure(oracle, gameOfLine(oracle.rules, String(turns)), index));
      });
      progress.update(games.push(JSON.parse(String(figures))));
    }
  } finally {
    progress.stop();
    oracle.close();
  }
  console.log(report(games, { ...THRESHOLDS, mistake, blunder }));
});
