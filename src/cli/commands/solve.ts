import { showProgress } from '../../node/progress.ts';
import { solve as buildTables } from '../../solver/solve.ts';
import { defineCommand } from '../command.ts';
import { print } from '../lines.ts';
import { required, wholeNumber, withDefault } from '../option.ts';
import { DIR, readTableSet, withFileErrors } from '../table-set.ts';

const FEWEST = 6;
const ALL = 18;

export const solve = defineCommand({
  summary: 'build the exact tables of the standard game',
  details: 'Tables that exist are checked and kept, so the same command resumes a run that was stopped.',
  options: {
    dir: required(DIR),
    stones: withDefault(
      ALL,
      wholeNumber(`only up to N stones on the board, ${FEWEST} to ${ALL}; the placing phase needs all`, {
        least: FEWEST,
        most: ALL,
      }),
    ),
    threads: wholeNumber('at most so many at once (default: one for each core)'),
  },
  async run({ values: { dir, stones: mostStones, threads }, rules }) {
    const set = readTableSet(dir, rules);
    const progress = showProgress(100, 'percent');
    try {
      await withFileErrors(set, () =>
        buildTables(set, {
          mostStones,
          threads,
          onProgress(share, made) {
            const percent = Math.floor(100 * share);
            if (made.length > 0)
              progress.log(`${percent}%: solved ${made.map(({ name }) => name).join(' and ')}`);
            progress.update(percent);
          },
        }),
      );
    } finally {
      progress.stop();
    }
    await print(
      `${set.dir} holds every position with up to ${mostStones} stones on the board${mostStones === ALL ? '' : ' and none in hand'}.`,
    );
  },
});
