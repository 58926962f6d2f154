export { checkTree } from './check.ts';
export { makeTreeCode, parseTreeCode } from './code.ts';
export * from './edits.ts';
export * from './tree.ts';
