import { writeFileSync } from 'node:fs';
import { compileKernel } from './compile-kernel.ts';

const folder = new URL('../src/engine/network/', import.meta.url);
const binary = Buffer.from(await compileKernel(new URL('kernel.as.ts', folder))).toString('base64');
const source = `/** kernel.as.ts, compiled by \`npm run kernel\`. */\nexport const KERNEL_BINARY: string =\n  '${binary}';\n`;
writeFileSync(new URL('kernel-binary.ts', folder), source);
