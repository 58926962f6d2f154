import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Where a program may be, in the order of looking. */
export interface Whereabouts {
  /** The environment variable that names it outright. */
  readonly setting: string;
  readonly commands: readonly string[];
  readonly mac: readonly string[];
  readonly windows: readonly string[];
  readonly elsewhere?: readonly string[];
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function within(folders: (string | undefined)[], names: readonly string[]): string[] {
  return folders.flatMap((folder) => (folder ? names.map((name) => join(folder, name)) : []));
}

export function findProgram(where: Whereabouts, env: NodeJS.ProcessEnv): string | undefined {
  const chosen = env[where.setting];
  if (chosen) {
    if (isProgram(chosen)) return chosen;
    throw new Error(`${where.setting} is set to ${chosen}, which is not a program. Correct or unset it.`);
  }
  return [
    ...within(env.PATH?.split(delimiter) ?? [], where.commands),
    ...within([env.HOME, '/'], where.mac),
    ...within([env.LOCALAPPDATA, env.PROGRAMFILES, env['PROGRAMFILES(X86)']], where.windows),
    ...(where.elsewhere ?? []),
  ].find(isProgram);
}
