import { expect, test } from 'vitest';
import { readOptions, UsageError } from './command.ts';

const OWN = { port: { type: 'string' } };

test('every command takes the rule options beside its own', () => {
  const args = ['--variant', 'lasker', '--no-flying', '--draw-limit=0', '--mills=protected', '--port', '80'];
  const { values, rules } = readOptions(args, OWN);
  expect(values.port).toBe('80');
  expect(rules).toEqual({ variant: 'lasker', flying: false, drawLimit: 0, mills: 'protected' });
  expect(readOptions([], OWN).rules).toEqual({
    variant: 'nine',
    flying: true,
    drawLimit: 50,
    mills: 'unless-all',
  });
});

test.each([
  ['--prot 1', 'unknown option "--prot"'],
  ['--constructor', 'unknown option "--constructor"'],
  ['8080', 'unexpected argument "8080"'],
  ['--port', '--port needs a value'],
  ['--no-flying=yes', '--no-flying takes no value'],
  ['--variant ten', '--variant takes one of nine, twelve, lasker, three, three-diagonal, not "ten"'],
  ['--draw-limit -1', '--draw-limit takes a whole number from 0 to 1000000, not "-1"'],
])('%s is bad usage', (line, message) => {
  expect(() => readOptions(line.split(' '), OWN)).toThrow(new UsageError(message));
});

test('operands are counted, and a lone dash is one', () => {
  expect(readOptions(['--port', '1', '-'], OWN, ['FILE']).operands).toEqual(['-']);
  expect(() => readOptions([], OWN, ['FILE'])).toThrow(new UsageError('FILE is missing'));
  expect(() => readOptions(['a', 'b'], OWN, ['FILE'])).toThrow(new UsageError('unexpected argument "b"'));
});
