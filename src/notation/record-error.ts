import { DokuzTasError, quote } from '../rules/error.ts';
import type { Game } from '../rules/game.ts';
import type { PositionFault } from '../rules/position.ts';
import type { TurnFault } from '../rules/turns.ts';
import type { Rules, VariantName } from '../rules/vocabulary.ts';
import { type MoveNumber, moveNumberOf } from './numbering.ts';
import type { TurnTextFault } from './turn.ts';

export type RecordErrorCode =
  | 'empty-record'
  | 'not-text'
  | 'too-large'
  | 'too-many-turns'
  | 'too-many-games'
  | 'too-many-words'
  | 'too-deep'
  | 'unclear-text'
  | 'unclear-result'
  | 'unclear-games'
  | 'unclear-columns'
  | 'bad-link'
  | 'bad-json'
  | 'position-differs'
  | 'unclosed-bracket'
  | 'bad-tag'
  | 'unsupported-variant'
  | 'bad-position-text'
  | 'capture-pending'
  | 'bad-numbering'
  | 'turn-missing'
  | 'after-result'
  | 'result-conflict'
  | PositionFault
  | TurnTextFault
  | TurnFault;

/** What is wrong and where. The reader passes these about, and makes an error of the first one it reaches. */
export interface Fault {
  readonly code: RecordErrorCode;
  readonly message: string;
  readonly line?: number | null;
  readonly text?: string;
}

/** A record that cannot be read. The fields hold all that `message` says, for wording it in another language. */
export class RecordError extends DokuzTasError<RecordErrorCode> {
  /** Counted from 1; `null` if the fault lies with the whole text. */
  readonly line: number | null;
  /** Counted from 1, both sides' turns together; `null` if the fault lies before the turns. */
  readonly turn: number | null;
  /** The same turn as a move list numbers it: White's turn and Black's answer share a `move`. */
  readonly moveNumber: MoveNumber | null;
  /** The words at fault. */
  readonly text: string;
  /** The game up to the fault; `null` if it lies before the turns. */
  readonly legalPart: Game | null;
  /** A variant under which the whole record is legal, if the record names none. */
  readonly suggestedVariant: VariantName | null;
  /** A rule for mills under which the whole record is legal, if the record names none. */
  readonly suggestedMills: Rules['mills'] | null;
  /** The cause alone, without the place. */
  readonly detail: string;

  constructor(
    fault: Fault,
    legalPart: Game | null = null,
    suggestedVariant: VariantName | null = null,
    suggestedMills: Rules['mills'] | null = null,
  ) {
    const turn = legalPart && legalPart.turnCount + 1;
    const place = [
      fault.line && `line ${fault.line}`,
      turn && `turn ${turn}`,
      fault.text && quote(fault.text),
    ]
      .filter(Boolean)
      .join(', ');
    const fitting = suggestedVariant
      ? `in the variant ${suggestedVariant}`
      : suggestedMills && `with mills ${suggestedMills}`;
    const hint = fitting ? `; the record is legal ${fitting}` : '';
    super(fault.code, `${place ? `${place}: ` : ''}${fault.message}${hint}`);
    this.line = fault.line ?? null;
    this.turn = turn;
    this.moveNumber = legalPart && moveNumberOf(legalPart.start.mover, legalPart.turnCount + 1);
    this.text = fault.text ?? '';
    this.legalPart = legalPart;
    this.suggestedVariant = suggestedVariant;
    this.suggestedMills = suggestedMills;
    this.detail = fault.message;
  }
}
