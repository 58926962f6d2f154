import type { Point } from '../../rules/vocabulary.ts';
import type { Texts } from '../texts/texts.ts';
import { answerTo } from './answers.ts';
import { buttonsCalled, nameOf } from './buttons.ts';
import type { Desk } from './desk.ts';
import { playTyped } from './playing.ts';
import { read, type TypedTurn } from './reading.ts';
import { TYPING_TEXTS } from './texts/index.ts';
import type { Command } from './texts/shape.ts';

export interface Reply {
  /** None where the screen speaks for itself, as it does after a turn. */
  readonly lines: readonly string[];
  readonly refused?: boolean;
  readonly showsHelp?: boolean;
}

export const SILENCE: Reply = { lines: [] };

const refusal = (why: string): Reply => ({ lines: [why], refused: true });

/** Does what was typed. */
export function obey(texts: Texts, desk: Desk, typed: string): Reply {
  const reading = read(texts, typed);
  switch (reading.kind) {
    case 'command':
      return obeyCommand(texts, desk, reading.command, reading.point);
    case 'turn':
      return play(texts, desk, reading);
    case 'edit':
      if (!desk.edit) return refusal(TYPING_TEXTS[texts.language].refusals.onlySetUp);
      desk.edit(reading.points, reading.content);
      return SILENCE;
    case 'refused':
      return refusal(reading.why);
    case 'words':
      return press(texts, typed);
  }
}

export function obeyCommand(texts: Texts, desk: Desk, command: Command, point?: Point): Reply {
  if (command === 'help') return { ...SILENCE, showsHelp: true };
  if (command !== 'spelling') return { lines: answerTo(texts, desk, command, point) };
  const { answers } = TYPING_TEXTS[texts.language];
  const spelling = !desk.table.settings.spelling;
  desk.table.changeSettings({ spelling });
  return { lines: [spelling ? answers.spelling : answers.notSpelling] };
}

function play(texts: Texts, desk: Desk, turn: TypedTurn): Reply {
  if (desk.edit) {
    if (turn.take) desk.edit([...turn.points, turn.take], 'none');
    else desk.edit(turn.points);
    return SILENCE;
  }
  const next = desk.refusal || playTyped(texts, desk.flow, turn);
  if (typeof next === 'string') return refusal(next);
  // The computer may have answered since the screen was drawn.
  desk.act((now) => (now.match.game === desk.flow.match.game ? next : now));
  return SILENCE;
}

function press({ language }: Texts, typed: string): Reply {
  const { refusals } = TYPING_TEXTS[language];
  const buttons = buttonsCalled(typed);
  const [button] = buttons;
  if (!button) return refusal(refusals.unknown(typed));
  if (buttons.length > 1) return refusal(refusals.whichButton(buttons.map(nameOf).join('; ')));
  if (button.matches('[aria-disabled="true"]')) return refusal(refusals.unavailable(nameOf(button)));
  button.click();
  return SILENCE;
}
