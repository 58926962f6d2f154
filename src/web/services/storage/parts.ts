import * as v from './schema.ts';

export const COUNT = v.count();

/** Gives `undefined` for a part that is missing or damaged, and remembers whether any was damaged. */
export class Parts {
  damaged = false;

  read<T>(value: unknown, parse: (value: unknown) => T): T | undefined {
    try {
      return value === undefined ? undefined : parse(value);
    } catch {
      this.damaged = true;
      return undefined;
    }
  }

  list<T>(value: unknown, parse: (item: unknown) => T | undefined): T[] {
    return (this.read(value, v.list) ?? [])
      .map((item) => this.read(item, parse))
      .filter((item) => item !== undefined);
  }

  names(value: unknown): string[] {
    return this.list(value, v.string());
  }

  fields(value: unknown): v.Fields {
    return this.read(value, v.fields) ?? {};
  }
}
