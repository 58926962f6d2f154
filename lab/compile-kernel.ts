import { dirname, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import asc from 'assemblyscript/asc';

const FLAGS = '-O3 --enable simd --runtime stub --noAssert --uncheckedBehavior always'.split(' ');

/** Compiles an AssemblyScript file to WebAssembly. */
export async function compileKernel(source: URL): Promise<Uint8Array<ArrayBuffer>> {
  const baseDir = dirname(dirname(fileURLToPath(import.meta.url)));
  let binary = new Uint8Array();
  const args = [
    relative(baseDir, fileURLToPath(source)),
    '--baseDir',
    baseDir,
    '--outFile',
    'kernel.wasm',
    ...FLAGS,
  ];
  const { error, stderr } = await asc.main(args, {
    writeFile(_name, contents) {
      if (typeof contents !== 'string') binary = new Uint8Array(contents);
    },
  });
  if (error) throw new Error(`${source.pathname} does not compile:\n${stderr.toString()}`);
  return binary;
}
