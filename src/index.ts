export * from './engine/index.ts';
export * from './notation/index.ts';
export * from './rules/index.ts';
