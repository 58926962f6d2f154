import * as v from 'valibot';
import { STANDARD_RULES } from '../../rules/variants.ts';
import { LEVELS, VARIANT_NAMES } from '../../rules/vocabulary.ts';
import { type Match, newMatchId } from '../play/match.ts';
import { OPPONENTS } from '../play/opponent.ts';
import { COLUMNS, type Score } from '../play/score.ts';
import { DEFAULT_SETTINGS, type Settings, SIDE_CHOICES, THEMES } from '../play/settings.ts';
import { NOTHING_SAVED, PROGRESS_KINDS, type Saved } from './saved.ts';
import { FINISHED_GAME, makeStoredMatch, parseStoredMatch } from './stored-match.ts';

const VERSION = 1;

type Fields = Readonly<Record<string, unknown>>;

export interface Reading {
  readonly saved: Saved;
  /** The value as it stood, so that fields unknown to this version are written back. */
  readonly fields: Fields;
  /** The stamps of the latest writes that went into the value. */
  readonly writes?: readonly string[];
  readonly state: 'sound' | 'damaged' | 'newer';
}

const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const EMPTY_READING: Reading = { saved: NOTHING_SAVED, fields: {}, state: 'sound' };

export function makeStoredText({ game, displaced, settings, ...rest }: Saved, fields: Fields): string {
  // Left out for the standard game, so that a value from before this setting is written back as it was.
  const variant = settings.variant === DEFAULT_SETTINGS.variant ? undefined : settings.variant;
  return JSON.stringify({
    ...fields,
    version: VERSION,
    settings: { ...(isFields(fields.settings) ? fields.settings : {}), ...settings, variant },
    ...rest,
    game: game && makeStoredMatch(game),
    displaced: displaced.map(makeStoredMatch),
  });
}

/** Reads every part on its own, so that damage costs only the part that has it. */
export function parseStoredText(text: string | null): Reading {
  if (text === null) return EMPTY_READING;
  const parts = new Parts();
  const fields = parts.read(text, () => asFields(JSON.parse(text))) ?? {};
  if (typeof fields.version === 'number' && fields.version > VERSION) {
    return { ...EMPTY_READING, state: 'newer' };
  }
  const saved: Saved = {
    settings: readSettings(parts, parts.fields(fields.settings)),
    score: readScore(parts, parts.fields(fields.score)),
    counted: parts.names(fields.counted),
    game: readMatch(parts, fields.game ?? undefined) ?? null,
    displaced: parts.list(fields.displaced, (game) => readMatch(parts, game)),
    unfiled: parts.list(fields.unfiled, (game) => v.parse(FINISHED_GAME, game)),
    progress: readProgress(parts, parts.fields(fields.progress)),
  };
  const writes = parts.check(fields.writes, v.array(v.string()));
  return { saved, fields, writes, state: parts.damaged || fields.version !== VERSION ? 'damaged' : 'sound' };
}

function readSettings(parts: Parts, fields: Fields): Settings {
  const setting = <Name extends keyof Settings>(name: Name, schema: v.GenericSchema<Settings[Name]>) =>
    parts.check(fields[name], schema) ?? DEFAULT_SETTINGS[name];
  return {
    variant: setting('variant', v.picklist(VARIANT_NAMES)),
    opponent: setting('opponent', v.picklist(OPPONENTS)),
    side: setting('side', v.picklist(SIDE_CHOICES)),
    flying: setting('flying', v.boolean()),
    drawLimit: setting('drawLimit', COUNT),
    sound: setting('sound', v.boolean()),
    theme: setting('theme', v.picklist(THEMES)),
    typing: setting('typing', v.boolean()),
    spelling: setting('spelling', v.boolean()),
    shortcuts: setting('shortcuts', v.boolean()),
  };
}

function readScore(parts: Parts, fields: Fields): Score {
  const score: Score = {};
  for (const variant of VARIANT_NAMES) {
    const tallies = parts.fields(fields[variant]);
    for (const level of LEVELS) {
      const tally = parts.read(tallies[level], asFields);
      if (!tally) continue;
      const [wins, draws, losses] = COLUMNS.map((column) => parts.check(tally[column], COUNT) ?? 0);
      score[variant] = { ...score[variant], [level]: { wins, draws, losses } };
    }
  }
  return score;
}

function readProgress(parts: Parts, fields: Fields): Saved['progress'] {
  const kinds = PROGRESS_KINDS.filter((kind) => kind in fields);
  return Object.fromEntries(kinds.map((kind) => [kind, parts.names(fields[kind])]));
}

/** A game outlives the damage to any one field but its turns: the first stand-in that makes it whole is taken. */
function readMatch(parts: Parts, value: unknown): Match | undefined {
  const fields = parts.fields(value);
  // A game whose players or rules are guessed stays out of the score.
  const scoring = 'never';
  const rules = parts.fields(fields.rules);
  const standIns = [
    {},
    { id: newMatchId() },
    { open: null },
    { undone: [] },
    { ending: null },
    { linked: false },
    { scoring },
    { scoring, side: 'white' },
    { scoring, opponent: 'human' },
    { scoring, start: null },
    ...Object.entries(STANDARD_RULES).map(([name, rule]) => ({ scoring, rules: { ...rules, [name]: rule } })),
    { scoring, rules: STANDARD_RULES },
  ];
  let match: Match | undefined;
  for (const standIn of standIns)
    match ??= parts.read(value, () => parseStoredMatch({ ...fields, ...standIn }));
  return match;
}

/** Gives `undefined` for a part that is missing or damaged, and remembers whether any was damaged. */
class Parts {
  damaged = false;

  read<T>(value: unknown, parse: (value: unknown) => T): T | undefined {
    try {
      return value === undefined ? undefined : parse(value);
    } catch {
      this.damaged = true;
      return undefined;
    }
  }

  check<T>(value: unknown, schema: v.GenericSchema<T>): T | undefined {
    return this.read(value, () => v.parse(schema, value));
  }

  list<T>(value: unknown, parse: (item: unknown) => T | undefined): T[] {
    return (this.check(value, v.array(v.unknown())) ?? []).flatMap((item) => this.read(item, parse) ?? []);
  }

  names(value: unknown): string[] {
    return this.list(value, (name) => v.parse(v.string(), name));
  }

  fields(value: unknown): Fields {
    return this.read(value, asFields) ?? {};
  }
}

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function asFields(value: unknown): Fields {
  if (isFields(value)) return value;
  throw new TypeError('not an object');
}
