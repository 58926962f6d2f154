import { statSync } from 'node:fs';
import { makeTurn } from '../../notation/turn.ts';
import { makeValue, Oracle } from '../../solver/oracle.ts';
import { defineCommand } from '../command.ts';
import { answerLines, INPUT_LINES_HELP } from '../lines.ts';
import { required } from '../option.ts';
import { DIR, readTableSet, withFileErrors } from '../table-set.ts';

export const probe = defineCommand({
  summary: 'print the exact value of every turn for each input line',
  details: `W19 wins, with 19 turns to the next capture or the end; D draws; L6 loses. The values assume no draw limit.
${INPUT_LINES_HELP}`,
  options: {
    dir: required(DIR),
  },
  run({ values, rules }) {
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
});
