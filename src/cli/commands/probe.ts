import { statSync } from 'node:fs';
import { makeTurn } from '../../notation/turn.ts';
import { makeValue, Oracle } from '../../solver/oracle.ts';
import { type Command, readOptions, TEXT } from '../command.ts';
import { answerLines, INPUT_LINES_HELP } from '../lines.ts';
import { DIR_HELP, readTableSet, withFileErrors } from '../table-set.ts';

export const probe: Command = {
  usage: '--dir D',
  summary: 'print the exact value of every turn for each input line',
  details: `W19 wins, with 19 turns to the next capture or the end; D draws; L6 loses. The values assume no draw limit.
${INPUT_LINES_HELP}`,
  options: [DIR_HELP],
  run(args) {
    const { values, rules } = readOptions(args, { dir: TEXT });
    const set = readTableSet(values.dir, rules);
    const oracle = new Oracle(set);
    return withFileErrors(set, async () => {
      statSync(set.dir);
      await answerLines(rules, (game) =>
        (game.outcome ? [] : oracle.valueTurns(game.position))
          .map((value) => `${makeTurn(value.turn)}=${makeValue(value)}`)
          .join(' '),
      );
    });
  },
};
