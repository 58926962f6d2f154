import { parseComment } from '../comment.ts';
import { joinPhrases } from './phrases.ts';
import { isStock } from './prose.ts';
import { settleResults } from './verdict.ts';
import { isForeign, isPlay, mayBeTurn, type Row, type Word, wordsOf } from './words.ts';

/** As much of a comment as is looked through for turns. */
const LONGEST_LOOK = 2000;

/**
 * A semicolon starts a comment in PGN, but parts the cells of a spreadsheet and the turns of a typed list. Gives
 * `null` where it parts. Unless the text is plainly PGN, a comment that holds turns is only a remark, open to doubt.
 */
export function afterSemicolon(
  text: string,
  index: number,
  before: Row,
  tagged: boolean,
  line: number,
): Word | null {
  const rest = text.slice(index + 1);
  const fields = rest
    .slice(0, LONGEST_LOOK)
    .replace(/\{[^{}]*\}|\([^()]*\)/g, ' ')
    .replace(/\{.*/, '')
    .split(';');
  const spaced = index === 0 || /\s/.test(text[index - 1]);
  const numbered = before.some(({ kind }) => kind === 'number');
  const comment = { text: `;${rest}`, value: parseComment(rest.replace(/^;+/, '')), gap: ' ', line };
  if (tagged && spaced && (fields.length === 1 || numbered || before.length === 0))
    return { kind: 'comment', ...comment };

  const cells = fields.filter(Boolean).map((field) => settleResults(joinPhrases([...wordsOf(field, line)])));
  const words = cells.flat();
  const mayPart =
    fields.length > 1 || words[0]?.kind === 'number' || (before.length > 0 && !(tagged && numbered));
  const figuresPlay = !spaced || fields.length > 1;
  if (mayPart && cells.some((cell) => isOnlyPlay(cell, figuresPlay))) return null;
  const inFigures = before.some(({ kind }) => kind === 'figure') && !before.some(isPlay);
  const mayBePlayed = (word: Word) =>
    mayBeTurn(word) || word.kind === 'score' || (inFigures && word.kind === 'figure');
  const [unseen] = wordsOf(/[a-g][1-7]/i.exec(rest.slice(LONGEST_LOOK))?.[0] ?? '', line);
  if (unseen) words.push(unseen);
  if (!words.some(mayBePlayed)) return { kind: 'comment', ...comment };
  return { kind: 'remark', ...comment, words };
}

function isOnlyPlay(cell: Row, figuresPlay: boolean): boolean {
  const looksPlayed = (word: Word) =>
    isPlay(word) ||
    word.kind === 'slip' ||
    (word.kind === 'result' && word.text.length <= 7) ||
    (word.kind === 'figure' && figuresPlay) ||
    /^[a-g]$/i.test(word.text);
  const others = cell.filter((word) => isForeign(word) && !looksPlayed(word) && word.kind !== 'colour');
  return cell.some(looksPlayed) && isStock(others);
}

export function isSemicolonRemark({ kind, text }: Word): boolean {
  return kind === 'remark' && text.startsWith(';');
}
