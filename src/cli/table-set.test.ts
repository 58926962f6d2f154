import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../testing/cli.ts';
import { CommandLine } from './command-line.ts';
import { probe } from './commands/probe.ts';
import { solve } from './commands/solve.ts';

test('a folder that cannot be used is named, with the cause in plain words', async () => {
  const dir = join(temporaryFolder(), 'tables');
  const solveIn = (folder) => solve.run(new CommandLine(solve).read(['--dir', folder, '--stones', '6']));
  await expect(probe.run(new CommandLine(probe).read(['--dir', dir]))).rejects.toThrow(
    `cannot use "${dir}": there is no such folder`,
  );
  writeFileSync(dir, '');
  await expect(solveIn(dir)).rejects.toThrow('it is a file, not a folder');
  await expect(solveIn(join(dir, 'inner'))).rejects.toThrow('it is a file, or lies inside one');
});
