import { texts } from '../../i18n/texts.ts';
import type { Command } from '../../ui/command.ts';
import type { GameViewModel } from '../model.ts';
import { fold } from './reading.ts';

/** The commands that a text may mean. A number after it chooses among several, as in `delete 2`. */
export function commandsCalled(model: GameViewModel, typed: string): Command[] {
  const wanted = fold(typed);
  const [, stem, number] = /^(.+) (\d+)$/.exec(wanted) ?? [];
  for (const commands of [model.commands, stepsOf(model)]) {
    const found = labelled(commands, wanted);
    if (found.length > 0) return found;
    const chosen = stem && labelled(commands, stem)[Number(number) - 1];
    if (chosen) return [chosen];
  }
  return [];
}

/** The first with this very label, or else all whose labels begin with these words. */
function labelled(commands: readonly Command[], words: string): Command[] {
  const exact = commands.find(({ label }) => fold(label) === words);
  return exact ? [exact] : commands.filter(({ label }) => fold(label).startsWith(`${words} `));
}

/** The move list's arrows, for a screen that has no steps among its own commands. */
function stepsOf({ session: { game, viewed }, dispatch }: GameViewModel): Command[] {
  const shown = (viewed ?? game).turnCount;
  const targets = [
    ['first', 0],
    ['previous', shown - 1],
    ['next', shown + 1],
  ] as const;
  return targets.map(([name, turnCount]) => ({
    name,
    label: texts().game.moves[name],
    disabled: turnCount === shown || turnCount < 0 || turnCount > game.turnCount,
    run: () => dispatch({ type: 'view', turnCount }),
  }));
}
