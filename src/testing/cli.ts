import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** Node's arguments for running the command, which scripts/test-setup.ts has compiled. */
export const CLI = ['.cache/lib/cli/main.js'];

export function runNode(args: string[], input = '') {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { input, encoding: 'utf8' });
  return { status, stdout, stderr };
}

export function runCli(args: string[], input = '') {
  return runNode([...CLI, ...args], input);
}

/** For tests that talk to it while it runs. */
export function startCli(args: string[]) {
  const child = spawn(process.execPath, [...CLI, ...args]);
  onTestFinished(() => void child.kill());
  return child;
}

export function temporaryFolder(): string {
  const path = mkdtempSync(join(tmpdir(), 'dokuz-tas-'));
  onTestFinished(() => rmSync(path, { recursive: true }));
  return path;
}
