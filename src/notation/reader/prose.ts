import { headOf, isForeign, isPlay, type Word } from './words.ts';

export interface Sifted {
  /** The words of the game. A foreign word among them could not safely be passed over, and is a fault. */
  readonly words: Word[];
  /** The lines passed over above the first turn. */
  readonly titleLines: number[];
  /** The first word passed over below the first turn. */
  readonly skipped: Word | null;
}

/** What the next line of play starts with: move number 1, a later number, a bare turn, or nothing at all. */
type Sequel = 'first-number' | 'number' | 'turn' | 'nothing';

/**
 * Takes titles and remarks out of a game. Passing over a word that was meant as a turn would give a different game,
 * so anything that could be one goes only where a move number after it will show whether a turn is missing.
 */
export function siftProse(lines: Word[][]): Sifted {
  const sequels = sequelsOf(lines);
  const kept: Word[][] = [];
  const titleLines: number[] = [];
  let skipped: Word | null = null;
  let begun = false;
  for (const [index, line] of lines.entries()) {
    const head = headOf(line);
    const plays = head.some(isPlay);
    let words = line;
    if (head.length < line.length) {
      const labelled: Word[] | null = begun || sequels[index] === 'first-number' ? null : afterLabel(line);
      if (labelled) words = labelled;
      else if (!begun && isTitle(line, sequels[index])) {
        words = line.filter(({ kind }) => kind === 'comment');
        titleLines.push(line[0].line);
      } else if ((begun || plays) && isRemark(head, line.slice(head.length), sequels[index])) {
        const keeps = ({ kind }: Word, place: number) =>
          kind === 'comment' || kind === 'result' || (plays && place < head.length);
        words = line.filter(keeps);
        skipped ??= line.find((word) => word.kind === 'prose') ?? null;
      }
    }
    begun ||= words.some(isPlay);
    kept.push(words);
  }
  return { words: kept.flat(), titleLines, skipped };
}

function sequelsOf(lines: Word[][]): Sequel[] {
  const sequels: Sequel[] = [];
  let sequel: Sequel = 'nothing';
  for (const line of lines.toReversed()) {
    sequels.push(sequel);
    const head = headOf(line).filter(({ kind }) => kind === 'number' || kind === 'turn' || kind === 'take');
    if (!head.some(isPlay) && line.some(isForeign)) continue;
    if (head[0]?.kind === 'number')
      sequel = Number.parseInt(head[0].text, 10) === 1 ? 'first-number' : 'number';
    else if (head.length > 0) sequel = 'turn';
  }
  return sequels.reverse();
}

/** The game in `Club night: 1. d6 f4` or `Moves: d6 f4 b6`, but not in `Table: A1`. */
function afterLabel(line: Word[]): Word[] | null {
  const start = line.findIndex(
    (word, index) =>
      word.text.endsWith(':') || (line[index + 1]?.text === '1.' && line[index + 2]?.kind === 'turn'),
  );
  const [label, rest] = [line.slice(0, start + 1), line.slice(start + 1)];
  if (!label.some(isProse) || label.some(mayBeTurn)) return null;
  return headOf(rest).filter(isPlay).length >= (rest[0]?.kind === 'number' ? 2 : 3) ? rest : null;
}

function isTitle(line: Word[], sequel: Sequel): boolean {
  if (sequel === 'first-number') return isMostlyProse(line.filter(({ text }) => !/^\d+$/.test(text)));
  if (line.every(({ kind }) => kind === 'sign')) return true;
  // "Round R1" is a title, but "Moves: d66" is not.
  const suspect = (word: Word, index: number) =>
    word.kind === 'slip' ? index === 0 || line[index - 1].text.endsWith(':') : isLetteredPlay(word);
  return line.some(isProse) && !line.some(suspect) && !headOf(line).some(isPlay);
}

function isRemark(head: Word[], tail: Word[], sequel: Sequel): boolean {
  const turns = head.filter(({ kind }) => kind === 'turn').length;
  const afterTurns = turns > 0;
  // The numbering would refuse this line too, but it would blame the next one.
  if (head[0]?.kind === 'number' && turns < 2 && tail.some(isLetteredPlay)) return false;
  const onlySigns = tail.every((word) => word.kind === 'sign' || word.kind === 'comment');
  if (onlySigns) return sequel !== 'turn' || (!afterTurns && tail[0].text.length > 3);
  if (sequel === 'turn' || !tail.some(isProse) || tail[0].kind === 'slip') return false;
  if (sequel !== 'nothing') return isMostlyProse(tail);
  return !tail.some((word) => isLetteredPlay(word) || (afterTurns && mayBeTurn(word)));
}

function isMostlyProse(words: Word[]): boolean {
  return words.filter(isPlay).length <= words.filter(isForeign).length;
}

function isProse({ kind }: Word): boolean {
  return kind === 'prose';
}

function mayBeTurn(word: Word): boolean {
  return isPlay(word) || word.kind === 'slip';
}

function isLetteredPlay(word: Word): boolean {
  return isPlay(word) && /[a-g]/i.test(word.text);
}
