import { showProgress } from '../../node/progress.ts';
import { solve as buildTables } from '../../solver/solve.ts';
import { type Command, readAmount, readOptions, readWholeNumber, TEXT } from '../command.ts';
import { print } from '../lines.ts';
import { DIR_HELP, readTableSet, withFileErrors } from '../table-set.ts';

const FEWEST = 6;
const ALL = 18;

export const solve: Command = {
  usage: '--dir D [--stones N] [--threads N]',
  summary: 'build the exact tables of the standard game',
  details: 'Tables that exist are checked and kept, so the same command resumes a run that was stopped.',
  options: [
    DIR_HELP,
    [
      '--stones N',
      `only up to N stones on the board, ${FEWEST} to ${ALL}; the placing phase needs ${ALL} (the default)`,
    ],
    ['--threads N', 'at most so many at once (default: one for each core)'],
  ],
  async run(args) {
    const { values, rules } = readOptions(args, { dir: TEXT, stones: TEXT, threads: TEXT });
    const set = readTableSet(values.dir, rules);
    const mostStones = readWholeNumber('--stones', values.stones ?? String(ALL), ALL, FEWEST);
    const threads = readAmount('--threads', values.threads);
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
};
