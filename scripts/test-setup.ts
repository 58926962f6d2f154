import { spawnSync } from 'node:child_process';
import type { TestProject } from 'vitest/node';

function compile(): void {
  const flags = [
    '-p',
    'tsconfig.build.json',
    '--noCheck',
    '--declaration',
    'false',
    '--outDir',
    '.cache/lib',
  ];
  const { status } = spawnSync(process.execPath, ['node_modules/typescript/bin/tsc', ...flags], {
    stdio: 'inherit',
  });
  if (status !== 0) throw new Error('the command could not be compiled for its tests');
}

/** Compiles the command once for all tests that run it, because it then starts five times as fast as through tsx. */
export function setup(project: TestProject): void {
  compile();
  project.onTestsRerun(compile);
}
