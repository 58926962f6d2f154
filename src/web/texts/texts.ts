import type { LinkFault } from '../../notation/link.ts';
import type { TurnTextFault } from '../../notation/turn.ts';
import type { Phase, Point, Reason, Side, VariantName } from '../../rules/vocabulary.ts';
import type { PointMark } from '../board/marks.ts';
import type { Language } from '../language.ts';
import type { Refusal } from '../play/flow.ts';
import type { Opponent } from '../play/opponent.ts';
import type { Column } from '../play/score.ts';
import type { StorageTrouble } from '../storage/store.ts';

export type Words<Key extends string> = Readonly<Record<Key, string>>;

export type Task = 'place' | 'placeOrMove' | 'placeOrFly' | 'slide' | 'fly' | 'target' | 'take';

/** Every text of the game. The status texts have one line each on a phone: about 45 letters. */
export interface Texts {
  readonly language: Language;
  readonly title: string;
  readonly sides: Words<Side>;
  readonly opponents: Words<Opponent>;
  readonly variants: Words<VariantName>;
  readonly phases: Words<Phase | 'placingOrSliding'>;
  readonly board: Words<'name' | 'inMill'> & {
    readonly contents: Words<Side | 'none'>;
    readonly marks: Words<PointMark>;
  };
  readonly players: Words<'you' | 'computer' | 'opponent' | 'inHand' | 'onBoard' | 'flies'>;
  readonly status: Words<'thinking' | 'mill' | 'lastTurn' | 'quietTurns' | 'repeated' | 'atStart'> & {
    readonly toMove: Words<Side | 'you'>;
    readonly tasks: Words<Task>;
    readonly allInMills: string;
    readonly noDiagonals: string;
    viewing(turn: number, turns: number): string;
    mayFly(side: string): string;
  };
  readonly results: Words<Column> & { won(side: string): string };
  readonly reasons: Readonly<Record<Reason, (loser: string, drawLimit: number) => string>>;
  readonly refusals: Words<Refusal | TurnTextFault>;
  readonly speech: Words<'began' | 'undone' | 'redone' | 'cancelled'> & {
    placed(side: string, to: Point): string;
    moved(side: string, from: Point, to: Point): string;
    took(point: Point): string;
    selected(point: Point, targets: string): string;
    takeable(points: string): string;
    /** The words for the columns a to g. */
    readonly alphabet: readonly string[];
    /** A slide and a capture, as they are said in place of their notation. */
    slide(from: string, to: string): string;
    taking(point: string): string;
  };
  readonly actions: Words<
    | 'newGame'
    | 'undo'
    | 'redo'
    | 'hint'
    | 'review'
    | 'resign'
    | 'draw'
    | 'rematch'
    | 'backToGame'
    | 'more'
    | 'type'
    | 'settings'
    | 'sound'
    | 'languages'
    | 'done'
    | 'close'
    | 'cancel'
  >;
  readonly questions: Words<'resign' | 'draw' | 'agree'> & {
    resetScore(variant: string): string;
    sideResigns(side: string): string;
  };
  readonly moves: Words<'title' | 'none' | 'first' | 'previous' | 'next' | 'last'>;
  readonly records: Words<'button'>;
  readonly loading: Words<'title' | 'failed' | 'retry' | 'reload'>;
  readonly score: Words<Column | 'title' | 'total' | 'level' | 'reset' | 'notCounted'>;
  readonly notices: Words<StorageTrouble | 'computer' | 'bringBack' | 'discard'> & {
    turns(count: number): string;
  };
  readonly link: {
    refused(why: string): string;
    value(field: string, text: string): string;
    turn(number: number, text: string, why: string): string;
    length(most: number): string;
    readonly positions: Words<Extract<LinkFault, { kind: 'position' }>['code']>;
  };
}
