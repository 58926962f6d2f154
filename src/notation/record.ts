import { DokuzTasError } from '../rules/error.ts';
import type { Game } from '../rules/game.ts';
import { makeRules } from '../rules/variants.ts';
import type { Rules } from '../rules/vocabulary.ts';
import { MOST_FILE_TURNS, MOST_GAMES } from './limits.ts';
import { annotate } from './reader/annotations.ts';
import { Budget } from './reader/budget.ts';
import { linesOf } from './reader/decode.ts';
import { checkDoubts } from './reader/doubts.ts';
import { type Draft, draftOf } from './reader/draft.ts';
import { conclude, statedResults } from './reader/ending.ts';
import { faultAt } from './reader/faults.ts';
import { linkedRecord, turnsInLink, type WrittenLink } from './reader/link.ts';
import { notesAt, openCaptureNote, type RecordNote } from './reader/notes.ts';
import { checkParagraphs } from './reader/paragraphs.ts';
import { replay } from './reader/replay.ts';
import { Scanner } from './reader/scan.ts';
import { type Section, sectionsOf } from './reader/sections.ts';
import { isSemicolonRemark } from './reader/semicolon.ts';
import { checkRules, findTag, isCustom } from './reader/setup.ts';
import { count, isPlay, isTurn, type Word } from './reader/words.ts';
import { RecordError } from './record-error.ts';
import { type Tags, tagName } from './tags.ts';
import { checkSize } from './tree/lines.ts';
import { mainGame, type RecordTree, treeOf } from './tree/tree.ts';

export type { RecordNote };

export interface Comment {
  /** How many turns stand before it. */
  readonly afterTurn: number;
  readonly text: string;
}

export interface GameRecord {
  readonly game: Game;
  /** All that the record holds: also its comments, marks and variations. */
  readonly tree: RecordTree;
  /** As they are written, those for the rules and the result included. */
  readonly tags: Tags;
  /** Those of the main line. */
  readonly comments: readonly Comment[];
  readonly notes: readonly RecordNote[];
}

/** A game that has been found in a text, but not played through yet. */
export interface FoundRecord {
  readonly tags: Tags;
  readonly turnCount: number;
  /** Throws a `RecordError`. `defaults` are the rules for whatever the record does not name. */
  read(defaults?: Partial<Rules>): GameRecord;
}

/** Every game in a text or a file, whatever its format: at least one. Throws a `RecordError` at the first fault. */
export function parseRecords(input: string | Uint8Array, defaults: Partial<Rules> = {}): GameRecord[] {
  const records: GameRecord[] = [];
  for (const found of eachRecord(input)) {
    const record = found.read(defaults);
    records.push(records.length === 0 ? record : withGameOnDemand(record));
  }
  return records;
}

/** Like `parseRecords`, but one bad game does not hide the others, and only the games that are wanted cost time. */
export function findRecords(input: string | Uint8Array): FoundRecord[] {
  return [...eachRecord(input)];
}

/** Like `findRecords`, but it finds each game only when asked for it, and so holds little in memory. */
export function* eachRecord(input: string | Uint8Array): Generator<FoundRecord> {
  let [games, turns] = [0, 0];
  for (const draft of draftsOf(input)) {
    const turnCount = draft.link ? turnsInLink(draft.link.text) : count(draft.words, isTurn);
    [games, turns] = [
      games + 1,
      turns + (draft.link ? Math.max(turnCount, draft.link.text.length / 5) : turnCount),
    ];
    if (games > MOST_GAMES || turns > MOST_FILE_TURNS) throw tooManyGames();
    const tags = Object.fromEntries(draft.tags.map(({ name, value }) => [tagName(name), value]));
    yield {
      tags,
      turnCount,
      read: (defaults) =>
        draft.link ? readLink(draft, tags, draft.link) : read(draft, tags, makeRules(defaults)),
    };
  }
}

/** Text without a game belongs to the game before it. */
function* draftsOf(input: string | Uint8Array): Generator<Draft> {
  const budget = new Budget();
  let last: Draft | undefined;
  let suspect: Word | undefined;
  for (const section of sectionsOf(new Scanner(linesOf(input), budget).pieces(), budget)) {
    const draft = draftOf(section);
    if (holdsGame(section, draft)) {
      if (last) yield last;
      last = draft;
      continue;
    }
    suspect ??= draft.doubts.turns[0];
    for (const word of draft.words)
      if (word.kind === 'remark' || word.kind === 'comment') last?.words.push(word);
    for (const tag of draft.tags) last?.tags.push(tag);
  }
  if (!last) throw new RecordError(suspect ? faultAt('unclear-text', suspect) : faultAt('empty-record'));
  yield last;
}

function holdsGame({ tags, link, json }: Section, { words, fault }: Draft): boolean {
  return tags.length > 0 || Boolean(link ?? json ?? fault) || words.some(isPlay);
}

function read(draft: Draft, tags: Tags, defaults: Rules): GameRecord {
  // Of the games without a turn, only those that we wrote are meant to be so.
  const isMeant =
    draft.words.some(isPlay) || draft.end || findTag(draft.tags, 'fen') || findTag(draft.tags, 'drawlimit');
  if (!isMeant && !draft.fault && draft.doubts.turns.length === 0)
    throw new RecordError(faultAt('empty-record', { line: draft.tags[0]?.line }));
  const { game, words, notes } = replay(draft, defaults);
  if (!draft.end) checkParagraphs(words, game);
  const { line, comment, illegalLine } = annotate(words, game.turns, game.rules, game.start);
  try {
    checkSize(line);
  } catch (error) {
    if (!(error instanceof DokuzTasError)) throw error;
    throw new RecordError({ code: error.code, message: error.message, line: words.at(-1)?.line });
  }
  const tree = { ...treeOf(game, wellNamed(tags), line), ...(comment && { comment }) };
  const remark = words.slice(words.findIndex(isPlay)).find(({ kind, value }) => kind === 'remark' && value);
  notes.push(
    ...notesAt('custom-rules', draft.tags.find(isCustom)?.line),
    ...notesAt('variations-skipped', illegalLine),
    ...notesAt('text-skipped', remark?.line),
  );
  return { game, tree, tags, comments: commentsIn(words), notes };
}

/** The tags and the result beside a link belong to its game. */
function readLink(draft: Draft, tags: Tags, link: WrittenLink): GameRecord {
  const { tree: linked, open } = linkedRecord(link);
  const inLink = mainGame(linked);
  if (draft.fault) throw new RecordError(draft.fault, inLink);
  checkRules(draft.tags, inLink.rules);
  const notes: RecordNote[] = [];
  const game = conclude(draft, statedResults(draft), inLink, notes);
  checkDoubts(draft.doubts, inLink, game);
  const all = { ...linked.tags, ...tags };
  const tree = { ...linked, ...treeOf(game, wellNamed(all), linked.line) };
  if (open && game === inLink) notes.push(openCaptureNote(open, link.line));
  return { game, tree, tags: all, comments: [], notes };
}

function wellNamed(tags: Tags): Tags {
  return Object.fromEntries(Object.entries(tags).filter(([name]) => /^[a-z]/i.test(name)));
}

function commentsIn(words: Word[]): Comment[] {
  const comments: Comment[] = [];
  let afterTurn = 0;
  for (const word of words) {
    const { kind, value } = word;
    if (kind === 'turn') afterTurn += 1;
    else if (value && (kind === 'comment' || isSemicolonRemark(word)))
      comments.push({ afterTurn, text: value });
  }
  return comments;
}

/** A `Game` weighs ten times as much as its tree, so thousands of them are built only if they are used. */
function withGameOnDemand({ tree, tags, comments, notes }: GameRecord): GameRecord {
  let game: Game | undefined;
  return {
    get game() {
      game ??= mainGame(tree);
      return game;
    },
    tree,
    tags,
    comments,
    notes,
  };
}

function tooManyGames(): RecordError {
  const [games, turns] = [MOST_GAMES, MOST_FILE_TURNS].map((most) => most.toLocaleString('en'));
  const message = `a file holds at most ${games} games, and ${turns} turns in all; split it`;
  return new RecordError({ code: 'too-many-games', message });
}
