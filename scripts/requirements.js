// What the tools need before they can run. Plain JavaScript, without syntax that an old Node would fail to read.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** @typedef {{ version: string, optional?: boolean, os?: string[], cpu?: string[], optionalDependencies?: object }} Locked */

/** @param {string} path */
export function readJson(path) {
  return JSON.parse(readFileSync(path, 'utf8'));
}

/**
 * Why this version of Node will not do, or `null`.
 * @param {string} range alternatives such as `^20.19.0 || >=24.0.0`
 * @param {string} version
 */
export function nodeFault(range, version) {
  const [major, minor] = version.split('.').map(Number);
  const allowed = range.split('||').map((part) => {
    const [first, second] = part
      .replace(/[^\d.]/g, '')
      .split('.')
      .map(Number);
    const isOpen = part.includes('>=');
    return {
      fits: (major === first && minor >= second) || (isOpen && major > first),
      name: isOpen ? `${first}.${second} or newer` : `${first}.${second} or a later ${first}`,
    };
  });
  if (allowed.some(({ fits }) => fits)) return null;
  return `Dokuz Taş cannot be built with Node.js ${version}. It needs ${allowed.map(({ name }) => name).join(', or ')}.
Install one of these from https://nodejs.org/ and run the same command again.`;
}

/**
 * The first locked package that is missing or has another version, or `null` if the install is whole.
 * @param {string} root
 * @param {{ platform: string, arch: string }} machine
 */
export function missingPackage(root, { platform, arch } = process) {
  // npm writes this record last, so an interrupted install has none.
  const record = join(root, 'node_modules/.package-lock.json');
  if (!existsSync(record)) return 'node_modules';
  const installed = readJson(record).packages;
  /** @type {Record<string, Locked>} */
  const locked = readJson(join(root, 'package-lock.json')).packages;
  /** @param {string} path */
  const isThere = (path) =>
    path in installed && installed[path].version === locked[path].version && existsSync(join(root, path));
  /** @param {string} path */
  const isForThisMachine = (path) => {
    const { os = [], cpu = [] } = locked[path] || {};
    return os.includes(platform) && cpu.includes(arch);
  };
  for (const [path, { optional, optionalDependencies = {} }] of Object.entries(locked)) {
    if (path === '' || optional) continue;
    if (!isThere(path)) return path;
    // Native bindings are optional packages, which npm leaves out in silence under a Node that they do not support.
    // Linux has one for each C library, so any one will do.
    const bindings = Object.keys(optionalDependencies)
      .map((name) => `node_modules/${name}`)
      .filter(isForThisMachine);
    if (bindings.length > 0 && !bindings.some(isThere)) return bindings[0];
  }
  return null;
}
