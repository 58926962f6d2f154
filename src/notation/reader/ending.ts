import type { Game } from '../../rules/game.ts';
import { RULE_OPTIONS } from '../../rules/options.ts';
import { isOneOf, type Outcome, type Result } from '../../rules/vocabulary.ts';
import { RecordError } from '../record-error.ts';
import { meansTime } from '../tags.ts';
import { endGame, OFF_THE_BOARD } from '../tree/tree.ts';
import type { Draft } from './draft.ts';
import { faultAt } from './faults.ts';
import type { RecordNote } from './notes.ts';
import { findTag } from './setup.ts';
import { settleResults } from './verdict.ts';
import { type Word, wordsOf } from './words.ts';

const NO_RESULT = /^[\s*?-]*$/;

/** Every result that a record gives, in its tag or among its words. A tag that cannot be read is `prose`. */
export function statedResults({ tags, words }: Draft): Word[] {
  const tag = findTag(tags, 'result');
  const tagged = tag ? settleResults([...wordsOf(tag.value.slice(0, 100), tag.line)]) : [];
  const results = tagged.filter(({ kind }) => kind === 'result' || kind === 'score');
  if (tag && results.length === 0 && !NO_RESULT.test(tag.value))
    results.push({ kind: 'prose', text: tag.value, value: '', gap: '', line: tag.line });
  return [...results, ...words.filter(({ kind }) => kind === 'result')];
}

/** The shortest usual limit, from `usual` on, that the record did not play past and that its result agrees with. */
export function fittingLimit(usual: number, quietAtStart: number, turns: Word[], results: Word[]): number {
  let [quiet, longest] = [quietAtStart, quietAtStart];
  for (const { value } of turns) {
    longest = Math.max(longest, quiet);
    quiet = value.length === 5 && value[2] === '-' ? quiet + 1 : 0;
  }
  const mayBeDrawn = results.length === 0 || results.some(({ value }) => value === '1/2-1/2');
  const fits = (limit: number) => limit >= usual && longest < limit && (quiet < limit || mayBeDrawn);
  return RULE_OPTIONS.drawLimit.choices.find(fits) ?? 0;
}

/** Only a loss on the board outranks the stated result. Where the board shows none, the game ended off it. */
export function conclude(draft: Draft, results: Word[], game: Game, notes: RecordNote[]): Game {
  const unread = results.find(({ kind }) => kind === 'prose');
  if (unread && !game.outcome?.winner) throw new RecordError(faultAt('unclear-result', unread), game);
  const [first, ...others] = results.filter((word) => word !== unread && word.value !== '*');
  const rival = others.find(({ value }) => value !== first.value);
  if (rival && !game.outcome?.winner) {
    const message = `the record also gives the result ${first.value}`;
    throw new RecordError({ code: 'result-conflict', message, line: rival.line, text: rival.value }, game);
  }
  const stated = [first, rival].find((word) => word && word.value !== game.result);
  if (!stated) return game;
  const { line } = stated;
  const result = stated.value as Result;
  if (isOneOf(OFF_THE_BOARD, game.outcome?.reason)) {
    const message = `the link gives the result ${game.result}`;
    throw new RecordError({ code: 'result-conflict', message, line, text: result }, game);
  }
  if (game.outcome?.winner) {
    const message = `the record gives the result ${result}, but on the board it is ${game.result}`;
    notes.push({ code: 'result-differs', result, line, message });
    return game;
  }
  const termination = draft.tags.find(({ name }) => name.toLowerCase() === 'termination')?.value ?? '';
  const onTime = [termination, ...results.map(({ text }) => text)].some(meansTime);
  const ending: Outcome =
    result === '1/2-1/2'
      ? { winner: null, reason: 'agreed' }
      : { winner: result === '1-0' ? 'white' : 'black', reason: onTime ? 'time' : 'resigned' };
  if (ending.reason !== 'time' && !isOneOf(OFF_THE_BOARD, termination)) {
    const message = `the board shows no ${game.outcome ? 'loss' : 'end'}, so ${result} is taken as ${ending.winner ? 'a resignation' : 'an agreed draw'}`;
    notes.push({ code: 'result-assumed', result, line, message });
  }
  return endGame(game, ending);
}
