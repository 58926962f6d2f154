import { makeTreePgn } from '../../notation/pgn.ts';
import { defineCommand } from '../command.ts';
import { print } from '../lines.ts';
import { wholeNumber } from '../option.ts';
import { printNotes, RECORD_HELP, recordsIn } from '../record-file.ts';

export const convert = defineCommand({
  summary: 'print any readable record as PGN',
  details: RECORD_HELP,
  operands: ['FILE'],
  options: {
    game: wholeNumber('only this game of several (default: all)'),
  },
  async run({ values, rules, operands }) {
    // Nothing is printed until all is read, so that a bad game never leaves half a file behind.
    const texts: string[] = [];
    for await (const record of recordsIn(operands[0], rules, values.game)) {
      printNotes(record);
      texts.push(makeTreePgn(record.tree, record.game));
    }
    for (const [index, text] of texts.entries())
      await print(index < texts.length - 1 ? text : text.slice(0, -1));
  },
});
