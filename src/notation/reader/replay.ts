import { DokuzTasError } from '../../rules/error.ts';
import { Game } from '../../rules/game.ts';
import { FIRST_RULES, RULE_ROWS } from '../../rules/options.ts';
import { STANDARD_RULES } from '../../rules/variants.ts';
import { isOneOf, MILL_RULES, type Rules, type Turn, VARIANT_NAMES } from '../../rules/vocabulary.ts';
import { MOST_RECORD_TURNS } from '../limits.ts';
import { makePosition } from '../position.ts';
import { RecordError } from '../record-error.ts';
import { parseTurn } from '../turn.ts';
import { partPlacements } from './dashes.ts';
import { checkDoubts } from './doubts.ts';
import type { Draft } from './draft.ts';
import { conclude, fittingLimit, statedResults } from './ending.ts';
import { faultAt } from './faults.ts';
import { movesOf } from './moves.ts';
import { notesAt, openCaptureNote, type RecordNote } from './notes.ts';
import { findGap } from './numbering.ts';
import { beginGame, defaultsFor, findTag, firstNumber, rulesIn } from './setup.ts';
import { isPlay, type Word } from './words.ts';

export interface Replayed {
  readonly game: Game;
  /** The draft's words, with one `turn` for each turn of the game. */
  readonly words: Word[];
  readonly notes: RecordNote[];
}

/** Plays a draft under the rules that it names, and under `defaults` where it names none. */
export function replay(draft: Draft, defaults: Rules): Replayed {
  const named = rulesIn(draft.tags);
  const rules = { ...defaultsFor(named, defaults), ...named };
  // A caller who asks for a limit of their own gets it.
  const limitIsOurs = named.drawLimit === undefined && rules.drawLimit === STANDARD_RULES.drawLimit;
  const attempt = (changes: Partial<Rules>) => {
    try {
      return play(draft, { ...rules, ...changes }, limitIsOurs);
    } catch (error) {
      if (error instanceof RecordError) return error;
      throw error;
    }
  };
  const played = attempt({});
  if (draft.end) return replayJson(draft, played, attempt);
  if (!(played instanceof RecordError)) return played;
  const { code, detail: message, line, text, legalPart } = played;
  if (!named.mills && (code === 'protected-stone' || code === 'capture-missing')) {
    const fitting = MILL_RULES.filter((mills) => mills !== rules.mills).map((mills) => attempt({ mills }));
    const legal = bestOf(fitting);
    // A record that has lost its tag is legal in no other way, so here the caller's rule does fill it in.
    if (legal?.game.rules.mills === defaults.mills) return legal;
    if (legal) throw new RecordError({ code, message, line, text }, legalPart, null, legal.game.rules.mills);
  }
  const others = named.variant ? [] : VARIANT_NAMES.filter((variant) => variant !== rules.variant);
  const legal = bestOf(others.map((variant) => attempt({ variant })))?.game.rules.variant;
  throw new RecordError({ code, message, line, text }, legalPart, legal);
}

/** The first legal reading, or the first that the board decides: a diagonal is legal in either Üç Taş, and wins in one. */
function bestOf(attempts: (Replayed | RecordError)[]): Replayed | undefined {
  const legal = attempts.filter((tried): tried is Replayed => !(tried instanceof RecordError));
  return legal.find(({ game }) => game.outcome?.reason === 'line') ?? legal[0];
}

const LATER_RULE_GUESSES = RULE_ROWS.filter(([name]) => !isOneOf(FIRST_RULES, name)).flatMap(
  ([name, { choices }]) => choices.map((value): Partial<Rules> => ({ [name]: value })),
);

/** Our JSON names no rules. It is read under those that lead to its position and its reason. */
function replayJson(
  { end, tags }: Draft,
  first: Replayed | RecordError,
  attempt: (changes: Partial<Rules>) => Replayed | RecordError,
): Replayed {
  const reason = findTag(tags, 'termination')?.value;
  const arrives = (tried: Replayed | RecordError): tried is Replayed =>
    !(tried instanceof RecordError) && makePosition(tried.game.position) === end?.value;
  let found = first;
  for (const guess of LATER_RULE_GUESSES) {
    for (const variant of VARIANT_NAMES) if (!arrives(found)) found = attempt({ ...guess, variant });
  }
  if (reason === 'line' && arrives(found) && found.game.outcome?.reason !== reason) {
    found = bestOf([found, attempt({ variant: 'three-diagonal' })]) ?? found;
  }
  if (!arrives(found)) {
    throw first instanceof RecordError
      ? first
      : new RecordError(faultAt('position-differs', { line: end?.line, text: end?.value }));
  }
  const { rules, position, outcome } = found.game;
  if (outcome?.reason === reason || (reason !== 'blocked' && reason !== 'move-limit')) return found;
  const stricter = attempt({
    ...rules,
    ...(reason === 'blocked' ? { flying: false } : { drawLimit: position.quietTurns }),
  });
  return arrives(stricter) && stricter.game.outcome?.reason === reason ? stricter : found;
}

function play(draft: Draft, given: Rules, limitIsOurs: boolean): Replayed {
  const { tags } = draft;
  // A set-up position may still be owed a capture. A number before that belongs to the turn that it ends.
  const place = draft.words.findIndex(isPlay);
  const owed = draft.words[place]?.kind === 'take' && findTag(tags, 'fen') ? draft.words[place] : null;
  const written = owed
    ? draft.words.filter(({ kind }, at) => at > place || (at < place && kind !== 'number'))
    : draft.words;
  const { start } = beginGame(tags, given, owed?.value.slice(1) ?? null);
  const words = partPlacements(written, start);
  const { turns, markers, fault = draft.fault } = movesOf(words);
  if (turns.length > MOST_RECORD_TURNS)
    throw new RecordError(faultAt('too-many-turns', { line: turns[MOST_RECORD_TURNS].line }));

  const results = statedResults(draft);
  const mayGrow = limitIsOurs && given.drawLimit === STANDARD_RULES.drawLimit;
  const drawLimit = mayGrow
    ? fittingLimit(given.drawLimit, start.quietTurns, turns, results)
    : given.drawLimit;
  const notes =
    drawLimit === given.drawLimit
      ? []
      : notesAt('longer-limit', (turns.at(-1) ?? findTag(tags, 'fen'))?.line);
  const gap = findGap(words, markers, turns, start.mover, firstNumber(tags));
  const stop = gap?.fault ?? fault;
  const game = playTurns(
    Game.begin({ ...given, drawLimit }, start),
    turns.slice(0, gap?.turnsBefore),
    !stop,
    notes,
  );
  if (stop) throw new RecordError(stop, stop.code === 'bad-tag' && turns.length === 0 ? null : game);
  const ended = conclude(draft, results, game, notes);
  checkDoubts(draft.doubts, game, ended);
  return { game: ended, words, notes };
}

/** With `mayStopInMill`, the last turn may lack its capture. */
function playTurns(begun: Game, turns: Word[], mayStopInMill: boolean, notes: RecordNote[]): Game {
  let game = begun;
  let pastDraw = false;
  for (const word of turns) {
    const { line, text } = word;
    const turn = readTurn(word, game);
    const { outcome, turnCount: afterTurn } = game;
    try {
      game = game.play(turn, { pastDraw: true });
    } catch (error) {
      if (!(error instanceof DokuzTasError)) throw error;
      if (error.code !== 'capture-missing' || word !== turns.at(-1) || !mayStopInMill) {
        throw new RecordError({ code: error.code, message: error.message, line, text }, game);
      }
      notes.push(openCaptureNote(turn, line, text));
    }
    if (outcome && !pastDraw) {
      const message = `the game was drawn (${outcome.reason}) after turn ${afterTurn}, but the record plays on`;
      notes.push({ code: 'past-draw', afterTurn, reason: outcome.reason, line, message });
      pastDraw = true;
    }
  }
  return game;
}

function readTurn(word: Word, before: Game): Turn {
  try {
    return parseTurn(word.value);
  } catch (error) {
    if (!(error instanceof DokuzTasError)) throw error;
    const noSuchPoint = error.code === 'unknown-point' || /^[\dx]/.test(word.text);
    throw new RecordError(faultAt(noSuchPoint ? 'unknown-point' : 'bad-turn-text', word), before);
  }
}
