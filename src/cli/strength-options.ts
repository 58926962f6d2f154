import { STRENGTH_OF_LEVEL, STRENGTHS, type Strength } from '../rules/strength.ts';
import { LEVELS, type Level } from '../rules/vocabulary.ts';
import { choice, readWholeNumber, UsageError, valued } from './option.ts';

export function readStrength(option: string, text: string): Strength {
  return STRENGTHS[readWholeNumber(option, text, STRENGTHS.length, 1) - 1];
}

/** `--level` and `--strength`, and the strength that they come to. */
export function strengthOptions(usual: Level) {
  const level = choice('L', 'the level', LEVELS);
  const named = LEVELS.map((name) => `${name} is ${STRENGTH_OF_LEVEL[name]}`).join(', ');
  return {
    options: {
      level: { ...level, help: `${level.help} (default: ${usual})` },
      strength: valued('N', `1 to 12, in place of a level: ${named}`, (text, flag) =>
        readStrength(flag, text),
      ),
    },
    strengthOf(given: { level?: Level; strength?: Strength }): Strength {
      if (given.level && given.strength) throw new UsageError('give --level or --strength, not both');
      return given.strength ?? STRENGTH_OF_LEVEL[given.level ?? usual];
    },
  };
}
