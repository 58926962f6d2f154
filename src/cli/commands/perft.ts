import { perft as countSequences } from '../../rules/perft.ts';
import { type Command, readOptions, readWholeNumber, TEXT } from '../command.ts';
import { gameOfLine, locating } from '../game-line.ts';
import { print } from '../lines.ts';

const DEEPEST = 100;

export const perft: Command = {
  usage: 'DEPTH [--position P]',
  summary: 'count the turn sequences of that length, draw rules ignored',
  options: [['--position P', 'a position, or turns from the start, in quotes (default: the start)']],
  run(args) {
    const { values, rules, operands } = readOptions(args, { position: TEXT }, ['DEPTH']);
    const depth = readWholeNumber('DEPTH', operands[0], DEEPEST);
    const { position } = locating('--position', () => gameOfLine(rules, values.position ?? ''));
    return print(String(countSequences(rules, position, depth)));
  },
};
