import { expect, test } from 'vitest';
import { RULE_ROWS } from '../rules/options.ts';
import { STANDARD_RULES } from '../rules/variants.ts';
import { CommandLine } from './command-line.ts';
import { choice, required, text, toggle, UsageError, wholeNumber, withDefault } from './option.ts';

const line = new CommandLine({
  operands: ['FILE'],
  options: {
    rooms: required(text('DIR', 'a folder')),
    noRooms: toggle('none'),
    port: withDefault(80, wholeNumber('the port', { least: 0, most: 99 })),
    side: choice('S', 'your side', ['white', 'black']),
  },
  rules: { drawLimit: 100 },
});

test('one declaration gives the value, the default, the usage and the help', () => {
  expect(line.read(['-', '--rooms=a'])).toEqual({
    values: { rooms: 'a', noRooms: false, port: 80, side: undefined },
    rules: { ...STANDARD_RULES, drawLimit: 100 },
    operands: ['-'],
  });
  const { values, operands } = line.read(
    '--rooms a --no-rooms --port 1 --port 0 --side black -- --x'.split(' '),
  );
  expect([values, operands]).toEqual([{ rooms: 'a', noRooms: true, port: 0, side: 'black' }, ['--x']]);
  expect(line.usage).toBe('FILE --rooms DIR [--no-rooms] [--port N] [--side S]');
  expect(line.help('try', 'Tries.')).toMatch(
    /--port N +the port \(default: 80\)\n.*Rule options:.*default:\s+100/s,
  );
});

test.each([
  ['f', '--rooms is missing'],
  ['f --rooms a --port 100', '--port takes a whole number from 0 to 99, not "100"'],
  ['f --rooms a --side red', '--side takes one of white, black, not "red"'],
  ['f --\x1b[2J', 'unknown option "--\ufffd[2J"'],
])('%j is bad usage', (args, message) => {
  expect(() => line.read(args.split(' '))).toThrow(new UsageError(message));
});

test.each(RULE_ROWS)(
  'every other choice for %s can be given by its flag',
  (name, { flag, choices, make }) => {
    for (const value of choices.filter((other) => other !== STANDARD_RULES[name])) {
      const args = typeof value === 'boolean' ? [flag] : [flag, make(value)];
      expect(new CommandLine({}).read(args).rules).toEqual({ ...STANDARD_RULES, [name]: value });
    }
  },
);
