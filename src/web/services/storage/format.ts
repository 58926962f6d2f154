import { OPPONENTS } from '../../../notation/link.ts';
import { RULE_ROWS, rulesFrom } from '../../../rules/options.ts';
import { makeRules, STANDARD_RULES } from '../../../rules/variants.ts';
import { VARIANT_NAMES } from '../../../rules/vocabulary.ts';
import { COLUMNS } from '../../session/session.ts';
import { MISTAKE } from './mistakes.ts';
import { PAIR_RESULT } from './pair.ts';
import { COUNT, Parts } from './parts.ts';
import { RATED_GAME } from './rated-games.ts';
import { NOTHING_SAVED, PROGRESS_KINDS, type Saved } from './saved.ts';
import { FINISHED_GAME, newId, parseSavedGame, type SavedGame, storedJson } from './saved-game.ts';
import type { Fields } from './schema.ts';
import * as v from './schema.ts';
import type { Score } from './score.ts';
import { DEFAULT_SETTINGS, SETTING_SCHEMAS, type Settings } from './settings.ts';
import { fromVersion1 } from './version-1.ts';

const VERSION = 2;
const PUZZLE_RESULT = v.tuple([v.string(), v.count(5000), v.picklist([0, 1]), COUNT]);

export interface StoredReading {
  readonly saved: Saved;
  /** The value as it stood, so that fields unknown to this version are written back. */
  readonly fields: Fields;
  /** The stamps of the latest writes that went into the value. */
  readonly writes?: readonly string[];
  readonly state: 'sound' | 'damaged' | 'newer';
}

export const EMPTY_READING: StoredReading = { saved: NOTHING_SAVED, fields: {}, state: 'sound' };

export function makeStoredText(saved: Saved, fields: Fields): string {
  const settings = { ...(v.isFields(fields.settings) ? fields.settings : {}), ...saved.settings };
  return storedJson({ ...fields, version: VERSION, ...saved, settings });
}

/** The same without the settings that have their default, for a storage with no room to spare. */
export function makeShortestText(saved: Saved, fields: Fields): string {
  const value: { settings: Record<string, unknown> } = JSON.parse(makeStoredText(saved, fields));
  for (const [name, standard] of Object.entries(DEFAULT_SETTINGS)) {
    if (value.settings[name] === standard) delete value.settings[name];
  }
  return JSON.stringify(value);
}

/** Reads every part on its own, so that damage costs only the part that has it. */
export function parseStoredText(text: string | null): StoredReading {
  if (text === null) return EMPTY_READING;
  const parts = new Parts();
  const fields = parts.read(text, () => v.fields(JSON.parse(text))) ?? {};
  const { version } = fields;
  if (typeof version === 'number' && version > VERSION) return { ...EMPTY_READING, state: 'newer' };
  const saved: Saved = {
    settings: readSettings(parts, parts.fields(fields.settings)),
    score: readScore(parts, parts.fields(fields.score)),
    counted: parts.names(fields.counted),
    game: readGame(parts, fields.game ?? undefined) ?? null,
    displaced: parts.list(fields.displaced, (game) => readGame(parts, game)),
    unfiled: parts.list(fields.unfiled, FINISHED_GAME),
    rated: parts.list(fields.rated, RATED_GAME),
    mistakes: parts.list(fields.mistakes, MISTAKE),
    progress: readProgress(parts, parts.fields(fields.progress)),
    puzzling: parts.read(fields.puzzling, (value) => readPuzzling(parts, v.fields(value))),
    pairResults: parts.read(fields.pairResults, (results) => parts.list(results, PAIR_RESULT)),
  };
  const writes = parts.read(fields.writes, v.array(v.string()));
  const state = parts.damaged || (version !== VERSION && version !== 1) ? 'damaged' : 'sound';
  return { saved: version === 1 ? fromVersion1(saved) : saved, fields, writes, state };
}

function readSettings(parts: Parts, fields: Fields): Settings {
  const rules = rulesFrom((_, name) =>
    parts.read(fields[name], (value) => makeRules({ [name]: value })[name]),
  );
  const given = Object.entries<v.Schema<unknown>>(SETTING_SCHEMAS)
    .map(([name, schema]) => [name, parts.read(fields[name], schema)])
    .filter(([, value]) => value !== undefined);
  return { ...DEFAULT_SETTINGS, ...rules, ...Object.fromEntries(given) };
}

function readScore(parts: Parts, fields: Fields): Score {
  const score: Score = {};
  for (const variant of VARIANT_NAMES) {
    const tallies = parts.fields(fields[variant]);
    for (const opponent of OPPONENTS) {
      const tally = parts.read(tallies[opponent], v.fields);
      if (!tally) continue;
      const [wins, draws, losses] = COLUMNS.map((column) => parts.read(tally[column], COUNT) ?? 0);
      score[variant] = { ...score[variant], [opponent]: { wins, draws, losses } };
    }
  }
  return score;
}

function readProgress(parts: Parts, fields: Fields): Saved['progress'] {
  const kinds = PROGRESS_KINDS.filter((kind) => kind in fields);
  return Object.fromEntries(kinds.map((kind) => [kind, parts.names(fields[kind])]));
}

function readPuzzling(parts: Parts, fields: Fields): Saved['puzzling'] {
  return {
    results: parts.list(fields.results, PUZZLE_RESULT),
    bestStreak: parts.read(fields.bestStreak, COUNT) ?? 0,
  };
}

/** A game outlives the damage to any one field but its turns: the first stand-in that makes it whole is taken. */
function readGame(parts: Parts, value: unknown): SavedGame | undefined {
  const fields = parts.fields(value);
  // A game whose players or rules are guessed stays out of the score.
  const scoring = 'never';
  const rules = parts.fields(fields.rules);
  const standIns = [
    {},
    { id: newId() },
    { open: null },
    { undone: [] },
    { ending: null },
    { linked: false },
    { unplayed: undefined },
    { rated: undefined },
    { timeControl: undefined },
    { pair: undefined },
    { scoring },
    { scoring, side: 'white' },
    { scoring, opponent: 'human' },
    { scoring, start: null },
    ...RULE_ROWS.map(([name]) => ({ scoring, rules: { ...rules, [name]: STANDARD_RULES[name] } })),
    { scoring, rules: STANDARD_RULES },
  ];
  let game: SavedGame | undefined;
  for (const standIn of standIns) game ??= parts.read(value, () => parseSavedGame({ ...fields, ...standIn }));
  return game;
}
