import { DokuzTasError } from '../../rules/error.ts';
import type { Game } from '../../rules/game.ts';
import {
  isOneOf,
  type Reason,
  type Result,
  type Rules,
  type Turn,
  VARIANT_NAMES,
} from '../../rules/vocabulary.ts';
import { MOST_RECORD_TURNS } from '../limits.ts';
import { type Fault, RecordError } from '../record-error.ts';
import { parseTurn } from '../turn.ts';
import { type Draft, NOT_A_TURN, spelling } from './draft.ts';
import { findGap } from './numbering.ts';
import { beginGame, findTag, firstNumber, isCustom, rulesIn } from './setup.ts';
import { tooManyTurns } from './too-many.ts';
import { type Word, wordsOf } from './words.ts';

type NoteFacts =
  | { readonly code: 'open-capture'; readonly turn: Turn }
  | { readonly code: 'past-draw'; readonly afterTurn: number; readonly reason: Reason }
  | { readonly code: 'result-assumed' | 'result-differs'; readonly result: Result }
  | { readonly code: 'text-skipped' | 'variations-skipped' | 'custom-rules' };

/** Something that a reader of the game should know, although it loads. */
export type RecordNote = NoteFacts & { readonly line: number; readonly message: string };

export interface Replayed {
  readonly game: Game;
  readonly notes: RecordNote[];
}

export const NO_GAME: Fault = { code: 'empty-record', message: 'the record holds no turns and no position' };

/** Plays a draft under the rules that it names, and under `defaults` where it names none. */
export function replay(draft: Draft, defaults: Rules): Replayed {
  if (draft.turns.length > MOST_RECORD_TURNS) throw tooManyTurns(draft.turns[MOST_RECORD_TURNS].line);
  const named = rulesIn(draft.tags);
  const rules = { ...defaults, ...named };
  // Of the games without a turn, only those that we wrote are meant to be so.
  const meant = draft.turns.length > 0 || findTag(draft.tags, 'fen') || named.drawLimit !== undefined;
  if (!meant && !draft.fault) throw new RecordError({ ...NO_GAME, line: draft.tags[0]?.line });
  const played = attempt(draft, rules);
  if (!(played instanceof RecordError)) return conclude(draft, played);
  const others = named.variant ? [] : VARIANT_NAMES.filter((variant) => variant !== rules.variant);
  const legal = others.find((variant) => !(attempt(draft, { ...rules, variant }) instanceof RecordError));
  const { code, detail: message, line, text, legalPart } = played;
  throw new RecordError({ code, message, line, text }, legalPart, legal);
}

function attempt(draft: Draft, rules: Rules): Replayed | RecordError {
  try {
    return play(draft, rules);
  } catch (error) {
    if (error instanceof RecordError) return error;
    throw error;
  }
}

function play({ tags, opening, turns, markers, fault }: Draft, rules: Rules): Replayed {
  let game = beginGame(tags, rules, opening && spelling(opening).slice(1));
  const notes: RecordNote[] = [];
  const gap = findGap(markers, turns, game.start.mover, firstNumber(tags));
  const stop = gap?.fault ?? fault;
  for (const word of turns.slice(0, gap?.turnsBefore)) {
    const { line, text } = word;
    const turn = readTurn(word, game);
    const { outcome, turnCount: afterTurn } = game;
    try {
      game = game.play(turn, { pastDraw: true });
    } catch (error) {
      if (!(error instanceof DokuzTasError)) throw error;
      if (error.code !== 'capture-missing' || word !== turns.at(-1)) {
        throw new RecordError({ code: error.code, message: error.message, line, text }, game);
      }
      const message = `the record stops before the capture that ${text} earns, so that turn is left out`;
      notes.push({ code: 'open-capture', turn, line, message });
    }
    if (outcome && !notes.some(({ code }) => code === 'past-draw')) {
      const message = `the game was drawn (${outcome.reason}) after turn ${afterTurn}, but the record plays on`;
      notes.push({ code: 'past-draw', afterTurn, reason: outcome.reason, line, message });
    }
  }
  if (stop) throw new RecordError(stop, stop.code === 'bad-tag' && turns.length === 0 ? null : game);
  return { game, notes };
}

function readTurn(word: Word, before: Game): Turn {
  try {
    return parseTurn(spelling(word));
  } catch (error) {
    if (!(error instanceof DokuzTasError)) throw error;
    const noSuchPoint = error.code === 'unknown-point' || !/[a-g]/i.test(word.text);
    const code = noSuchPoint ? 'unknown-point' : 'bad-turn-text';
    const message = noSuchPoint ? 'the board has no such point' : NOT_A_TURN;
    throw new RecordError({ code, message, line: word.line, text: word.text }, before);
  }
}

/** The board's own end comes first. Where it shows none, a stated result means a resignation or an agreed draw. */
function conclude(draft: Draft, { game, notes }: Replayed): Replayed {
  notes.push(...omissions(draft));
  const stated = statedResult(draft, game);
  if (!stated || stated.result === game.result) return { game, notes };
  const { result, line } = stated;
  if (game.outcome) {
    const message = `the record gives the result ${result}, but on the board it is ${game.result}`;
    return { game, notes: [...notes, { code: 'result-differs', result, line, message }] };
  }
  const drawn = result === '1/2-1/2';
  if (
    !draft.tags.some(
      ({ name, value }) => /^termination$/i.test(name) && isOneOf(['resigned', 'agreed'], value),
    )
  ) {
    const message = `the board shows no end, so ${result} is taken as ${drawn ? 'an agreed draw' : 'a resignation'}`;
    notes.push({ code: 'result-assumed', result, line, message });
  }
  return { game: drawn ? game.agreeDraw() : game.resign(result === '1-0' ? 'black' : 'white'), notes };
}

function statedResult({ tags, results }: Draft, game: Game): { result: Result; line: number } | undefined {
  const tag = findTag(tags, 'result');
  const words = [...(tag ? wordsOf(tag.value, tag.line) : []), ...results];
  const [first, ...others] = words
    .filter(({ kind, text }) => kind === 'result' && text !== '*')
    .map(({ text, line }) => ({ result: resultOf(text), line }));
  const rival = others.find(({ result }) => result !== first.result);
  if (!rival || game.outcome) return [first, rival].find((stated) => stated && stated.result !== game.result);
  const message = `the record also gives the result ${first.result}`;
  throw new RecordError({ code: 'result-conflict', message, line: rival.line, text: rival.result }, game);
}

function resultOf(text: string): Result {
  if (/[25]/.test(text)) return '1/2-1/2';
  return text.startsWith('1') ? '1-0' : '0-1';
}

function omissions({ tags, skipped, variationLine }: Draft): RecordNote[] {
  const all = [
    [
      'custom-rules',
      tags.find(isCustom)?.line,
      'the record was made under custom rules, which it does not spell out',
    ],
    ['variations-skipped', variationLine, 'text in round brackets is left out; only the main line is read'],
    ['text-skipped', skipped?.line, 'words that are not turns are left out'],
  ] as const;
  return all.flatMap(([code, line, message]) => (line ? [{ code, line, message }] : []));
}
