import { DokuzTasError } from '../../rules/error.ts';
import { positionAfter } from '../../rules/position.ts';
import { faultOf } from '../../rules/turns.ts';
import type { Position, Rules, Turn } from '../../rules/vocabulary.ts';
import { plainLines } from '../plain-text.ts';
import { makeNode } from '../tree/lines.ts';
import { type Line, MARK_SIGNS } from '../tree/tree.ts';
import { makeTurn, parseTurn } from '../turn.ts';
import { movesOf } from './moves.ts';
import { isForeign, numberOf, textOf, type Word } from './words.ts';

interface OpenNode {
  readonly turn: string;
  readonly before: string[];
  readonly after: string[];
  readonly marks: number[];
  readonly variations: OpenNode[][];
}

export interface Annotated {
  readonly line: Line;
  /** What is said before the first move number. */
  readonly comment: string;
  /** The line of the first bracket that holds turns, but no legal variation. It is kept as a comment. */
  readonly illegalLine?: number;
}

const MARKS = new Map<string, number>([
  ...Object.entries(MARK_SIGNS).map(([mark, sign]): [string, number] => [sign, Number(mark)]),
  ...Object.entries({
    '□': 7,
    '=': 10,
    '∞': 13,
    '~': 13,
    '+=': 14,
    '+/=': 14,
    '⩲': 14,
    '=+': 15,
    '=/+': 15,
    '⩱': 15,
  }),
  ...Object.entries({ '+/-': 16, '±': 16, '-/+': 17, '∓': 17, '+-': 18, '-+': 19, '+--': 20, '--+': 21 }),
]);

/** Hangs the comments, marks and variations among the words on the turns that were played. */
export function annotate(words: Word[], turns: Turn[], rules: Rules, start: Position): Annotated {
  if (
    !words.some(
      ({ kind }) => kind === 'mark' || kind === 'comment' || kind === 'remark' || kind === 'variation',
    )
  ) {
    return { line: turns.map((turn) => ({ turn: makeTurn(turn) })), comment: '' };
  }
  const opening: string[] = [];
  let illegalLine: number | undefined;

  /** `opening` takes what is said before the first turn's number. */
  function nodesOf(words: Word[], turns: Turn[], start: Position, opening: string[] | null): OpenNode[] {
    const nodes: OpenNode[] = [];
    const branches: [number, OpenNode[]][] = [];
    let [previous, position] = [start, start];
    let waiting: string[] | null = opening ? null : [];
    let number: Word | undefined;
    let numberOfLast: Word | undefined;
    const say = (text: string) => (waiting ?? nodes.at(-1)?.after ?? opening)?.push(text);
    for (const word of words) {
      if (word.kind === 'turn' && nodes.length < turns.length) {
        const turn = turns[nodes.length];
        nodes.push({ turn: makeTurn(turn), before: waiting ?? [], after: [], marks: [], variations: [] });
        [previous, position, waiting, numberOfLast] = [position, positionAfter(position, turn), null, number];
      } else if (word.kind === 'number') [number, waiting] = [word, waiting ?? []];
      else if (word.kind === 'comment' || word.kind === 'remark') say(word.value);
      else if (word.kind === 'mark') nodes.at(-1)?.marks.push(...markOf(word));
      else if (word.kind === 'variation') {
        const inner = word.words ?? [];
        const hasPlace = nodes.length > 0 || turns.length === 0;
        const legal =
          hasPlace && fitsNumber(inner, numberOfLast, previous) ? legalTurnsIn(inner, rules, previous) : null;
        if (legal) {
          branches.push([Math.max(nodes.length - 1, 0), nodesOf(inner, legal, previous, null)]);
          waiting ??= [];
          continue;
        }
        say(`(${textOf(inner)})`);
        if (inner.some(({ kind }) => kind === 'turn')) illegalLine ??= word.line;
      }
    }
    const left = waiting ?? [];
    waiting = null;
    left.forEach(say);
    for (const [index, branch] of branches) graft(nodes, index, branch);
    return nodes;
  }

  const line = closed(nodesOf(words, turns, start, opening));
  return { line, comment: plainLines(joinTexts(opening)), illegalLine };
}

function markOf({ text }: Word): number[] {
  const mark =
    text[0] === '$'
      ? Number(text.slice(1))
      : MARKS.get(text.length > 2 && /^[!?]/.test(text) ? text.slice(0, 2) : text);
  return mark && mark < 256 ? [mark] : [];
}

/** A variation stands in place of the turn before it. One whose number says otherwise is only text. */
function fitsNumber([first]: Word[], number: Word | undefined, { mover }: Position): boolean {
  if (first?.kind !== 'number' || !number) return true;
  return numberOf(first) === numberOf(number) && first.value.endsWith('.') === (mover === 'black');
}

function legalTurnsIn(words: Word[], rules: Rules, start: Position): Turn[] | null {
  const { turns, fault } = movesOf(words);
  if (fault || turns.length === 0 || words.some((word) => isForeign(word) || word.kind === 'figure'))
    return null;
  const legal: Turn[] = [];
  let position = start;
  try {
    for (const { value } of turns) {
      const turn = parseTurn(value);
      if (faultOf(rules, position, turn)) return null;
      legal.push(turn);
      position = positionAfter(position, turn);
    }
  } catch (error) {
    if (error instanceof DokuzTasError) return null;
    throw error;
  }
  return legal;
}

/** Adds a branch in place of `line[start]`. As far as it repeats turns that are there, it is merged with them. */
function graft(line: OpenNode[], start: number, branch: OpenNode[]): void {
  let [target, index] = [line, start];
  for (const [place, node] of branch.entries()) {
    const there: OpenNode | undefined = target[index];
    const rivals = node.variations.splice(0);
    const same: OpenNode[] | undefined =
      there?.turn === node.turn ? target : there?.variations.find(([first]) => first.turn === node.turn);
    const [fork, forkIndex] = [target, index];
    if (!there) for (const rest of branch.slice(place)) target.push(rest);
    else if (!same) there.variations.push(branch.slice(place));
    else {
      if (same !== target) [target, index] = [same, 0];
      for (const text of node.before) target[index].before.push(text);
      for (const text of node.after) target[index].after.push(text);
      for (const mark of node.marks) target[index].marks.push(mark);
      index += 1;
    }
    for (const rival of rivals) graft(fork, forkIndex, rival);
    if (!same) return;
  }
}

function closed(nodes: OpenNode[]): Line {
  return nodes.map(({ turn, before, after, marks, variations }) =>
    makeNode({
      turn,
      commentBefore: joinTexts(before),
      comment: joinTexts(after),
      marks,
      variations: variations.map(closed),
    }),
  );
}

function joinTexts(texts: string[]): string {
  return texts.filter(Boolean).join(' ');
}
