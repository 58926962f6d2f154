import { readFileSync, writeFileSync } from 'node:fs';
import { readAmount, readChoice, readOptions, TEXT } from '../../src/cli/command.ts';
import { readTableSet } from '../../src/cli/table-set.ts';
import { makePosition } from '../../src/notation/position.ts';
import { DokuzTasError } from '../../src/rules/error.ts';
import { seededRandom } from '../../src/rules/random.ts';
import { STANDARD_RULES } from '../../src/rules/variants.ts';
import { parseDrills } from '../../src/web/drills/drill.ts';
import { makePuzzle, parsePuzzles } from '../../src/web/puzzles/puzzle.ts';
import { runScript } from '../script.ts';
import { minePuzzles } from './mine.ts';
import { Prover } from './proof.ts';
import { findDrills } from './starts.ts';

const HELP = `Usage: npm run puzzles -- TASK --dir TABLES [--games N] [--seed N]

  mine     rewrites the puzzles from N games (default 4000)
  drills   rewrites the starts of the endgame drills
  prove    checks both files against the tables`;

const PUZZLES = new URL('../../src/web/puzzles/puzzles.tsv', import.meta.url);
const STARTS = new URL('../../src/web/drills/starts.txt', import.meta.url);

function write(file: URL, rows: string[]): void {
  writeFileSync(file, `${rows.join('\n')}\n`);
  console.log(`wrote ${rows.length} rows to ${file.pathname}`);
}

function prove(prover: Prover): void {
  const puzzles = parsePuzzles(readFileSync(PUZZLES, 'utf8')).map((puzzle) => prover.faultOfPuzzle(puzzle));
  const drills = parseDrills(readFileSync(STARTS, 'utf8')).map((drill) => prover.faultOfDrill(drill));
  const faults = Object.entries({ puzzle: puzzles, drill: drills }).flatMap(([kind, results]) =>
    results.flatMap((fault, row) => (fault ? `${kind} ${row + 1}: ${fault}` : [])),
  );
  if (faults.length > 0) throw new DokuzTasError('unproved', faults.join('\n'));
  console.log(`${puzzles.length} puzzles and ${drills.length} drills agree with the tables`);
}

await runScript('puzzles', HELP, async (args) => {
  const { values, operands } = readOptions(args, { dir: TEXT, games: TEXT, seed: TEXT }, ['TASK']);
  const task = readChoice('TASK', operands[0], ['mine', 'drills', 'prove']);
  const prover = new Prover(readTableSet(values.dir, STANDARD_RULES));
  const random = seededRandom(readAmount('--seed', values.seed, 0) ?? 1);
  if (task === 'prove') prove(prover);
  else if (task === 'drills')
    write(
      STARTS,
      findDrills(prover, random).map(({ start }) => makePosition(start)),
    );
  else
    write(
      PUZZLES,
      (await minePuzzles(prover, readAmount('--games', values.games) ?? 4000, random)).map(makePuzzle),
    );
});
