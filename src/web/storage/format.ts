import * as v from 'valibot';
import { OPPONENTS } from '../../notation/link.ts';
import { LEVELS, VARIANT_NAMES } from '../../rules/vocabulary.ts';
import type { Score } from '../play/score.ts';
import { DEFAULT_SETTINGS, type Settings, SIDE_CHOICES, THEMES } from '../play/settings.ts';
import { NOTHING_SAVED, PROGRESS_KINDS, type Saved } from './saved.ts';
import { FINISHED_GAME, makeStoredMatch, parseStoredMatch } from './stored-match.ts';

const VERSION = 1;

type Fields = Readonly<Record<string, unknown>>;

export interface Reading {
  readonly saved: Saved;
  /** The value as it stood, so that fields unknown to this version are written back. */
  readonly fields: Fields;
  readonly state: 'sound' | 'damaged' | 'newer';
}

const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const TALLY = v.object({ wins: COUNT, draws: COUNT, losses: COUNT });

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
    counted: parts.check(fields.counted, v.array(v.string())) ?? [],
    game: parts.read(fields.game ?? undefined, parseStoredMatch) ?? null,
    displaced: parts.list(fields.displaced, parseStoredMatch),
    unfiled: parts.list(fields.unfiled, (game) => v.parse(FINISHED_GAME, game)),
    progress: readProgress(parts, parts.fields(fields.progress)),
  };
  return { saved, fields, state: parts.damaged || fields.version !== VERSION ? 'damaged' : 'sound' };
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
      const tally = parts.check(tallies[level], TALLY);
      if (tally) score[variant] = { ...score[variant], [level]: tally };
    }
  }
  return score;
}

function readProgress(parts: Parts, fields: Fields): Saved['progress'] {
  const kinds = PROGRESS_KINDS.filter((kind) => kind in fields);
  return Object.fromEntries(
    kinds.map((kind) => [kind, parts.list(fields[kind], (id) => v.parse(v.string(), id))]),
  );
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

  list<T>(value: unknown, parse: (item: unknown) => T): T[] {
    return (this.check(value, v.array(v.unknown())) ?? []).flatMap((item) => this.read(item, parse) ?? []);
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
