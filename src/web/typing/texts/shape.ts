import type { Side } from '../../../rules/vocabulary.ts';
import type { Words } from '../../texts/texts.ts';

export const COMMANDS = [
  'position',
  'white',
  'black',
  'point',
  'hands',
  'mills',
  'takeable',
  'turns',
  'last',
  'info',
  'spelling',
  'help',
] as const;
export type Command = (typeof COMMANDS)[number];

interface CommandWords {
  /** The word that the help lists, then others that are understood. */
  readonly names: readonly [string, ...string[]];
  /** Its short form, and its key on the board. Never a to g, since those keys begin a turn. */
  readonly key?: string;
  readonly help: string;
}

type Row = readonly [typed: string, meaning: string];

export interface TypingTexts {
  readonly commands: Readonly<Record<Command, CommandWords>>;
  /** What dictation and people make of a turn. */
  readonly heard: Readonly<Record<'numbers' | 'fillers' | 'taking' | 'empty', readonly string[]>>;
  readonly field: Words<'label' | 'example' | 'description' | 'send' | 'close' | 'answer'>;
  readonly refusals: Words<'viewing' | 'whichPoint' | 'tooMany' | 'onlySetUp' | 'takeFirst'> & {
    unknown(typed: string): string;
    noPoint(name: string): string;
    noStone(point: string): string;
    unreachable(point: string): string;
    whichStone(points: string): string;
    unavailable(button: string): string;
    whichButton(buttons: string): string;
  };
  readonly answers: Words<
    'none' | 'emptyBoard' | 'noTurnYet' | 'noTurns' | 'noMills' | 'spelling' | 'notSpelling'
  > & {
    readonly toMove: Words<Side>;
    hand(side: string, inHand: number, onBoard: number, lost: number): string;
    neighbours(points: string): string;
    lines(lines: string): string;
    goesTo(points: string): string;
    mill(side: string, line: string): string;
    openMill(side: string, stones: string, gap: string, closable: boolean): string;
    prey(side: string, points: string): string;
    placements(points: string): string;
    slides(from: string, targets: string): string;
    flights(stones: string, targets: string): string;
    closing(moves: string): string;
  };
  readonly help: Words<
    'title' | 'intro' | 'turns' | 'commands' | 'keys' | 'spelling' | 'shortcuts' | 'buttons'
  > & {
    readonly turnRows: readonly Row[];
    readonly keyRows: readonly Row[];
  };
}
