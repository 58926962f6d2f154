// The oldest supported browsers have these, but TypeScript declares them only together with toSorted.

interface ReadonlyArray<T> {
  findLast<S extends T>(predicate: (value: T, index: number) => value is S): S | undefined;
  findLast(predicate: (value: T, index: number) => unknown): T | undefined;
  findLastIndex(predicate: (value: T, index: number) => unknown): number;
}

interface Array<T> extends Pick<ReadonlyArray<T>, 'findLast' | 'findLastIndex'> {}
