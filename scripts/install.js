// Checks Node, then installs the dependencies unless they are whole. Plain JavaScript, because it runs before any tool does.
import { spawnSync } from 'node:child_process';
import { missingPackage, nodeFault, readJson } from './requirements.js';

/** @param {string} message */
function stop(message) {
  console.error(message);
  process.exit(1);
}

const fault = nodeFault(readJson('package.json').engines.node, process.versions.node);
if (fault) stop(fault);

const missing = missingPackage('.');
if (missing) {
  // All of this goes to standard error, because `npm pack` prints its result on standard output.
  console.error(`Installing the dependencies, because ${missing} is missing or out of date…`);
  // Without scripts, or `prepare` would make a build that the caller is about to make again.
  // The other flags undo what the calling npm may hand down, as `npm pack --dry-run` does.
  const flags = '--ignore-scripts --include=dev --include=optional --no-dry-run --no-audit --no-fund';
  const npm = spawnSync(`npm ci ${flags}`, { shell: true, stdio: ['inherit', 2, 2] });
  if (npm.status !== 0) stop('The dependencies could not be installed. The message from npm above says why.');
}
