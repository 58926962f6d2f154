// Installs the dependencies unless they are there already. Plain JavaScript, because it runs before any tool does.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/** @param {string} path */
function readJson(path) {
  return JSON.parse(readFileSync(path, 'utf8'));
}

function checkNode() {
  const needed = readJson('package.json').engines.node.replace('>=', '');
  if (process.versions.node.localeCompare(needed, 'en', { numeric: true }) >= 0) return;
  console.error(`Dokuz Taş needs Node.js ${needed} or newer, but this is ${process.versions.node}.`);
  process.exit(1);
}

function isInstalled() {
  // npm writes this record last, so an interrupted install has none.
  const record = 'node_modules/.package-lock.json';
  if (!existsSync(record)) return false;
  const installed = readJson(record).packages;
  return Object.entries(readJson('package-lock.json').packages).every(
    ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
  );
}

checkNode();
if (!isInstalled()) {
  console.log('Installing the dependencies…');
  // Without scripts, or `prepare` would make a build that the caller is about to make again.
  const npm = spawnSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund', {
    shell: true,
    stdio: 'inherit',
  });
  process.exit(npm.status ?? 1);
}
