import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as shape from '../../src/engine/network/shape.ts';
import { DokuzTasError } from '../../src/rules/error.ts';

/** Samples in one pass: few enough that their values stay in the cache. */
export const PASS = 256;

export type Region =
  'exact' | 'weights' | 'gradients' | 'means' | 'squares' | 'inputs' | 'outputs' | 'chosen';

/** The functions of arithmetic.c, and where each region begins in a network's buffer. */
export interface Arithmetic extends Record<Region, number> {
  create(): ArrayBuffer;
  forward(network: ArrayBuffer, samples: number, tiles: number): void;
  backward(network: ArrayBuffer, samples: number, tiles: number): void;
  optimise(network: ArrayBuffer, rate: number, decay: number, rounds: 0 | 1): void;
}

const COMPILER = process.env.CC ?? 'cc';
const FLAGS =
  '-O3 -march=native -ffinite-math-only -fno-math-errno -fno-signed-zeros -fno-trapping-math -fno-strict-aliasing -Wno-psabi -shared -fPIC';

export function hasCompiler(): boolean {
  return spawnSync(COMPILER, ['--version']).status === 0;
}

let loaded: Arithmetic | undefined;

/** Compiles the addon for this processor, the first time that it is asked for. */
export function loadArithmetic(): Arithmetic {
  if (loaded) return loaded;
  const folder = mkdtempSync(join(tmpdir(), 'dokuz-tas-'));
  const addon = join(folder, 'arithmetic.node');
  try {
    const { status, stderr, error } = spawnSync(COMPILER, [
      ...FLAGS.split(' '),
      ...(process.platform === 'darwin' ? ['-undefined', 'dynamic_lookup'] : []),
      ...Object.entries({ ...shape, PASS }).map(([name, value]) => `-D${name}=${value}`),
      `-I${join(dirname(process.execPath), '../include/node')}`,
      fileURLToPath(new URL('arithmetic.c', import.meta.url)),
      ...['-o', addon, '-lm'],
    ]);
    if (status !== 0) {
      throw new DokuzTasError(
        'no-compiler',
        `training needs a C compiler and Node's headers: ${error?.message ?? stderr}`,
      );
    }
    loaded = createRequire(import.meta.url)(addon) as Arithmetic;
    return loaded;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
