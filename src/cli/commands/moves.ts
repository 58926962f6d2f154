import { makeTurn } from '../../notation/turn.ts';
import { defineCommand } from '../command.ts';
import { answerLines, INPUT_LINES_HELP } from '../lines.ts';

export const moves = defineCommand({
  summary: 'print the legal turns for each input line',
  details: INPUT_LINES_HELP,
  run({ rules }) {
    return answerLines(rules, (game) => game.legalTurns().map(makeTurn).join(' '));
  },
});
