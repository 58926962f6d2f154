import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format } from 'node:util';
import { expect, test, vi } from 'vitest';
import * as engine from './engine/index.ts';
import * as library from './index.ts';
import * as notation from './notation/index.ts';
import * as rules from './rules/index.ts';
import { temporaryFolder } from './testing/cli.ts';
import { libraryExamples } from './testing/examples.ts';

const { chooseTurn, DokuzTasError, Game, makePgn, makePosition, makeTurn, parseRecords, parseTurn, stoneAt } =
  library;
const game = Game.begin();

// Whatever is released must keep working, so a name is added here deliberately and never removed.
test('the library exports these names and no others, and its manual has each', () => {
  const names = (entry) => Object.keys(entry).sort().join(' ');
  expect(names(rules)).toBe('DokuzTasError Game POINTS stoneAt');
  expect(names(notation)).toBe(
    'RecordError makePgn makePosition makeTreePgn makeTurn parsePosition parseRecords parseTurn',
  );
  expect(names(engine)).toBe('LEVELS chooseTurn');
  expect(names(library)).toBe(names({ ...rules, ...notation, ...engine }));
  expect(names(JSON.parse(readFileSync('package.json', 'utf8')).exports)).toBe(
    '. ./engine ./notation ./package.json ./rules',
  );

  const members = [...Object.keys(game), ...Object.getOwnPropertyNames(Object.getPrototypeOf(game))];
  const own = members.filter((name) => name !== 'constructor').sort();
  expect(own.join(' ')).toBe(
    'agreeDraw history lastTurn legalTurns loseOnTime occurrences outcome play position previous resign result rules start turnCount turns',
  );
  const manual = readFileSync('docs/library.md', 'utf8');
  expect([...Object.keys(library), ...own].filter((name) => !manual.includes(`\`${name}`))).toEqual([]);
});

test.each(libraryExamples())('example %$ of the manual prints what it says', async ({ code, output }) => {
  const path = join(temporaryFolder(), 'example.ts');
  const entry = (_, part = '') => JSON.stringify(join(import.meta.dirname, part, 'index.ts'));
  writeFileSync(path, code.replace(/'dokuz-tas(\/\w+)?'/g, entry));
  const printed = [];
  const log = vi.spyOn(console, 'log').mockImplementation((...values) => printed.push(format(...values)));
  await import(path).finally(() => log.mockRestore());
  expect(printed).toEqual(output);
  expect(output).not.toEqual([]);
});

test.each([
  [() => Game.begin('twelve'), 'expected the rules as an object, but got the text "twelve"'],
  [() => Game.begin(null), 'expected the rules as an object, but got null'],
  [() => Game.begin({ varient: 'twelve' }), 'can name variant, flying, drawLimit, mills, but not "varient"'],
  [
    () => Game.begin({}, '......../......../........ w 9 9'),
    'expected a position as an object, but got the text',
  ],
  [() => game.play('d6'), 'a turn is an object'],
  [() => stoneAt(game, 'd6'), 'a position needs two separate sets of stones'],
  [() => stoneAt(game.position, 'd4'), 'expected a point such as d6, but got the text "d4"'],
  [() => parseTurn(), 'expected a turn as a string, but got undefined'],
  [() => makeTurn(null), 'but got null'],
  [
    () => makeTurn({ from: 'z9', to: 'd6', take: null }),
    'expected a turn whose from, to and take are points',
  ],
  [() => makePosition(game.position, true), 'expected the options as an object, but got true'],
  [() => makePgn(game.turns), 'expected a game from Game.begin or parseRecords, but got an array'],
  [() => makePgn(game, { Round: 1 }), "expected a tag's value as a string, but got 1"],
  [() => parseRecords(7), 'a record is a string or a Uint8Array'],
  [() => parseRecords('d6', 'lasker'), 'expected the rules as an object'],
  [
    () => chooseTurn(game.position),
    'expected a game from Game.begin or parseRecords, but got another object',
  ],
  [() => chooseTurn(game, 'easy'), 'expected the options as an object, but got the text "easy"'],
  [() => chooseTurn(game, { time: 50 }), 'can name level, seed, ms, nodes, strength, but not "time"'],
  [() => chooseTurn(game, { level: 'usta' }), 'unknown level "usta"'],
])('a caller without types is told what is wrong: %$', async (call, message) => {
  const refusal = (async () => call())();
  await expect(refusal).rejects.toThrow(DokuzTasError);
  await expect(refusal).rejects.toThrow(message);
});

test('the exported lists cannot be rearranged', () => {
  expect(() => library.POINTS.sort()).toThrow(TypeError);
  expect(() => library.LEVELS.pop()).toThrow(TypeError);
});
