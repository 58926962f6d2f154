/** What the page sends, after a number that the reply repeats. */
export type Call = readonly [area: string, name: string, parameters: readonly unknown[]];
export type Reply = { readonly value: unknown } | { readonly error: string };

type Functions = Readonly<Record<string, (...parameters: never[]) => unknown>>;

/** Each area is a module of plain functions, which may be fetched only when it is first called. */
export type Areas = Readonly<Record<string, () => Functions | Promise<Functions>>>;

export async function replyTo([area, name, parameters]: Call, areas: Areas): Promise<Reply> {
  try {
    return { value: await (await areas[area]())[name](...(parameters as never[])) };
  } catch (error) {
    return { error: error instanceof Error ? error.message : String(error) };
  }
}
