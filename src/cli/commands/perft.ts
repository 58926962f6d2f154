import { perft as countSequences } from '../../rules/perft.ts';
import { defineCommand } from '../command.ts';
import { gameOfLine, locating } from '../game-line.ts';
import { print } from '../lines.ts';
import { readWholeNumber, text } from '../option.ts';

const DEEPEST = 100;

export const perft = defineCommand({
  summary: 'count the turn sequences of that length, draw rules ignored',
  operands: ['DEPTH'],
  options: {
    position: text('P', 'a position, or turns from the start, in quotes (default: the start)'),
  },
  run({ values, rules, operands }) {
    const depth = readWholeNumber('DEPTH', operands[0], DEEPEST);
    const { position } = locating('--position', () => gameOfLine(rules, values.position ?? ''));
    return print(String(countSequences(rules, position, depth)));
  },
});
