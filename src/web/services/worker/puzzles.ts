// The puzzles' files, each fetched when it is first asked for.

export async function catalogue(): Promise<string> {
  return (await import('../puzzles/data/catalogue.tsv?raw')).default;
}

export async function days(): Promise<string> {
  return (await import('../puzzles/data/days.txt?raw')).default;
}

export async function part(number: number): Promise<string> {
  return (await import(`../puzzles/data/part-${number}.tsv?raw`)).default;
}
