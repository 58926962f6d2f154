import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../src/testing/cli.ts';
import { missingPackage, nodeFault, readJson } from './requirements.js';

const RANGE = readJson('package.json').engines.node;
const LINUX = { platform: 'linux', arch: 'x64' };

test.each(['20.19.0', '20.20.2', '22.12.0', '22.20.1', '24.0.0', '25.1.0', '100.0.0'])(
  'Node %s will do',
  (version) => {
    expect(nodeFault(RANGE, version)).toBeNull();
  },
);

test.each(['18.20.4', '20.9.0', '20.18.3', '21.7.3', '22.11.0', '23.11.0'])(
  'Node %s is told what is needed',
  (version) => {
    const needed = '20.19 or a later 20, or 22.12 or a later 22, or 24.0 or newer';
    expect(nodeFault(RANGE, version)).toContain(`Node.js ${version}. It needs ${needed}.`);
  },
);

test('the README states the range of package.json', () => {
  expect(readFileSync('README.md', 'utf8')).toContain(RANGE);
});

/** The real lock file, installed as empty folders, but for the packages that are left out. */
function installWithout(leftOut) {
  const root = temporaryFolder();
  const lock = readJson('package-lock.json');
  const packages = Object.entries(lock.packages).filter(([path]) => !leftOut.test(path));
  for (const [path] of packages) mkdirSync(join(root, path), { recursive: true });
  writeFileSync(join(root, 'package-lock.json'), JSON.stringify(lock));
  writeFileSync(
    join(root, 'node_modules/.package-lock.json'),
    JSON.stringify({ packages: Object.fromEntries(packages) }),
  );
  return root;
}

test('an install needs the native bindings of its own machine, and no others', () => {
  const root = installWithout(/darwin|musl/);
  expect(missingPackage(root, LINUX)).toBeNull();
  expect(missingPackage(root, { platform: 'darwin', arch: 'arm64' })).toMatch(/darwin-arm64/);
  expect(missingPackage(installWithout(/@rolldown\/binding/), LINUX)).toMatch(/@rolldown\/binding-linux-x64/);
});

test('a deleted package and an interrupted install are noticed', () => {
  const root = installWithout(/musl/);
  rmSync(join(root, 'node_modules/preact'), { recursive: true });
  expect(missingPackage(root, LINUX)).toBe('node_modules/preact');
  rmSync(join(root, 'node_modules/.package-lock.json'));
  expect(missingPackage(root, LINUX)).toBe('node_modules');
});
