// The shapes of stored data. The first screen reads it and only needs to know whether a part is sound, so these few
// checks stand in for valibot, which would weigh six times as much there. The rooms' messages use valibot.

/** Returns the value, without any field that it does not name, or throws. */
export type Schema<T> = (value: unknown) => T;
export type Output<S> = S extends Schema<infer T> ? T : never;
export type Fields = Readonly<Record<string, unknown>>;

type Shape = Readonly<Record<string, Schema<unknown>>>;
type OptionalIn<S> = { [Name in keyof S]: undefined extends Output<S[Name]> ? Name : never }[keyof S];
type ObjectOf<S> = { [Name in Exclude<keyof S, OptionalIn<S>>]: Output<S[Name]> } & {
  [Name in OptionalIn<S>]?: Output<S[Name]>;
};

export function custom<T>(isSound: (value: unknown) => boolean): Schema<T> {
  return (value) => {
    if (!isSound(value)) throw new TypeError('a stored value has the wrong shape');
    return value as T;
  };
}

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export const fields = custom<Fields>(isFields);
export const list = custom<unknown[]>(Array.isArray);
export const unknown = (): Schema<unknown> => (value) => value;
export const string = () => custom<string>((value) => typeof value === 'string');
export const boolean = () => picklist([true, false]);
export const literal = <const T>(only: T) => picklist([only]);

export function number(least = -Infinity, most = Infinity): Schema<number> {
  return custom((value) => typeof value === 'number' && value >= least && value <= most);
}

export function count(most = Infinity): Schema<number> {
  return (value) => number(0, most)(custom(Number.isSafeInteger)(value));
}

export function picklist<const T>(options: readonly T[]): Schema<T> {
  return custom((value) => options.includes(value as T));
}

export function nullable<T>(schema: Schema<T>): Schema<T | null> {
  return (value) => (value === null ? value : schema(value));
}

export function optional<T>(schema: Schema<T>): Schema<T | undefined> {
  return (value) => (value === undefined ? value : schema(value));
}

export function array<T>(schema: Schema<T>): Schema<T[]> {
  return (value) => Array.from(list(value), (item) => schema(item));
}

export function tuple<T extends unknown[]>(schemas: { [Index in keyof T]: Schema<T[Index]> }): Schema<T> {
  return (value) => schemas.map((schema, index) => schema(list(value)[index])) as T;
}

export function object<S extends Shape>(shape: S): Schema<ObjectOf<S>> {
  return (value) => {
    const given = fields(value);
    const read = Object.entries(shape).map(([name, schema]) => [name, schema(given[name])]);
    return Object.fromEntries(read.filter(([, part]) => part !== undefined));
  };
}

export function is<T>(schema: Schema<T>, value: unknown): value is T {
  try {
    schema(value);
    return true;
  } catch {
    return false;
  }
}
