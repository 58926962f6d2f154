import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';

type Contents = string | NodeJS.ArrayBufferView;

/** The file appears whole or not at all, so a run that is killed can resume from the files that exist. */
export function writeWhole(path: string, contents: Contents): void {
  // Several processes may share a folder.
  const draft = `${path}.${process.pid}.part`;
  writeFileSync(draft, contents);
  renameSync(draft, path);
}

/** A file's bytes, which are made first if the file is missing. */
export async function kept(path: string, make: () => Promise<Contents> | Contents): Promise<Buffer> {
  if (existsSync(path)) return readFileSync(path);
  const made = await make();
  writeWhole(path, made);
  return typeof made === 'string'
    ? Buffer.from(made)
    : Buffer.from(made.buffer, made.byteOffset, made.byteLength);
}
