import { opponentOf, type Side } from '../../rules/vocabulary.ts';
import type { Tag } from './tag.ts';
import { fieldsIn } from './titles.ts';
import { NOT_NAMES, sideCalled, simplify, whiteInitial } from './vocabulary.ts';
import { isBracketed, isForeign, isTurn, joined, type Row, textOf, type Word } from './words.ts';

/** The words before a turn that may say who made it. */
interface Label {
  readonly start: number;
  readonly end: number;
  readonly colour: Side | null;
  readonly name: string;
  /** The name, simplified. */
  readonly key: string;
  readonly hasColon: boolean;
}

const LONGEST_LABEL = 8;

/** Makes each `Beyaz:` or `Ada:` before a turn a `side`. Names that were not known yet come back as tags. */
export function markSides(rows: Row[], tags: Tag[], starter: Side): { rows: Row[]; names: Tag[] } {
  if (!rows.some((row) => row.some(isForeign))) return { rows, names: [] };
  const labels = rows.map(labelsIn);
  const fields = rows.filter((row) => row[0].kind === 'colour' && !row.some(isTurn));
  const known = new Map<string, Side>();
  for (const { name, value } of [...tags, ...fields.flatMap((row) => fieldsIn(joined(row, 'remark', '')))]) {
    const side = sideCalled(name.toLowerCase());
    if (side && simplify(value)) known.set(simplify(value), side);
  }
  const players = playersIn(rows, labels);
  const sides = players.length > 0 ? seat(players, known, starter) : known;
  const marked = rows.map((row, index) => {
    const words: Row = [];
    let done = 0;
    for (const { start, end, colour, key } of labels[index]) {
      const side = colour ?? sides.get(key);
      if (!side) continue;
      for (const word of row.slice(done, start)) words.push(word);
      words.push(joined(row.slice(start, end), 'side', side));
      done = end;
    }
    return words.concat(row.slice(done));
  });
  const names = players
    .filter(({ key }) => key.length > 1 && known.size === 0)
    .map(({ name, key }) => ({
      name: sides.get(key) === 'white' ? 'White' : 'Black',
      value: name,
      line: rows[0][0].line,
    }));
  return { rows: marked, names };
}

function labelsIn(row: Row): Label[] {
  const labels: Label[] = [];
  let start = 0;
  for (let end = 0; end <= row.length; end++) {
    const word: Word | undefined = row[end];
    if (
      word &&
      (isForeign(word) || ['filler', 'dash'].includes(word.kind) || (isBracketed(word) && end > start))
    )
      continue;
    const leads = word
      ? isTurn(word) || (word.kind === 'number' && start === 0 && row[end + 1]?.kind === 'turn')
      : start === 0;
    const label = leads && end > start && end - start <= LONGEST_LABEL && labelOf(row, start, end);
    // By itself in a line, only a colour is a label.
    if (label && (word || (label.colour && !label.key))) labels.push(label);
    start = end + 1;
  }
  return labels;
}

function labelOf(row: Row, start: number, end: number): Label | null {
  const words = row.slice(start, end);
  const colours = words.filter(({ kind }) => kind === 'colour');
  // A chat puts the date first, and an apostrophe starts a suffix.
  const isPartOfName = (word: Word, at: number) =>
    isForeign(word) &&
    word.kind !== 'colour' &&
    /^\p{L}/u.test(word.text) &&
    !(at > 0 && word.gap === "'") &&
    !/^[AP]M$/.test(word.text);
  const parts = words.filter(isPartOfName);
  if (colours.length > 1 || parts.length > 3 || colours.length + parts.length === 0) return null;
  if (
    words.some(({ kind, value }) => kind === 'score' || NOT_NAMES.has(value)) ||
    parts.some(({ kind }) => kind === 'slip')
  )
    return null;
  const hasColon = [...words.slice(1), row[end]].some((word) => word && /[:;|\t]/.test(word.gap));
  if (colours.length > 0 && parts.length > 0 && !(hasColon && parts.every(isCapitalised))) return null;
  const name = parts.length > 0 ? textOf(parts) : '';
  return { start, end, colour: (colours[0]?.value as Side) ?? null, name, key: simplify(name), hasColon };
}

function isCapitalised({ text }: { text: string }): boolean {
  return /^\p{Lu}/u.test(text);
}

/** Two labels are players only if there is no third, and no row of turns goes without one. */
function playersIn(rows: Row[], labels: Label[][]): Label[] {
  const isBare = (row: Row, index: number) =>
    labels[index].length === 0 && row.some(isTurn) && !row.some(isForeign);
  if (rows.some(isBare)) return [];
  const all = labels.flat().filter(({ colour }) => !colour);
  const players = all.filter((label, index) => index === 0 || label.key !== all[0].key).slice(0, 2);
  if (players.length < 2 || all.some(({ key }) => !players.some((player) => player.key === key))) return [];
  const signs = [
    all.length > 2,
    all.every(({ hasColon }) => hasColon),
    all.every(({ name }) => name.split(' ').every((text) => isCapitalised({ text }))),
  ];
  return signs.filter(Boolean).length >= 2 ? players : [];
}

/** Unless the record says otherwise, whoever is named first has the first turn. */
function seat([first, second]: Label[], known: Map<string, Side>, starter: Side): Map<string, Side> {
  const white = whiteInitial(first.key, second.key);
  const sideOf = ({ key }: Label) => known.get(key) ?? [...known].find(([name]) => name.startsWith(key))?.[1];
  const secondSide = sideOf(second);
  const given = white
    ? white === first.key
      ? 'white'
      : 'black'
    : (sideOf(first) ?? (secondSide && opponentOf(secondSide)));
  return new Map([
    [first.key, given ?? starter],
    [second.key, opponentOf(given ?? starter)],
  ]);
}
