import * as v from 'valibot';

export type Fields = Readonly<Record<string, unknown>>;

export const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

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

  check<T>(value: unknown, schema: v.GenericSchema<T>): T | undefined {
    return this.read(value, () => v.parse(schema, value));
  }

  list<T>(value: unknown, parse: (item: unknown) => T | undefined): T[] {
    return (this.check(value, v.array(v.unknown())) ?? [])
      .map((item) => this.read(item, parse))
      .filter((item) => item !== undefined);
  }

  names(value: unknown): string[] {
    return this.list(value, (name) => v.parse(v.string(), name));
  }

  fields(value: unknown): Fields {
    return this.read(value, asFields) ?? {};
  }
}

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function asFields(value: unknown): Fields {
  if (isFields(value)) return value;
  throw new TypeError('not an object');
}
