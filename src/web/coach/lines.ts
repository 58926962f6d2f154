import { Game } from '../../rules/game.ts';
import { sameTurn } from '../../rules/turns.ts';
import type { Turn } from '../../rules/vocabulary.ts';
import { replayed } from '../play/match.ts';

/** A game and the other lines that were tried in it. */
export interface Lines {
  /** Each from the start to its end. The first is the main line. */
  readonly all: readonly Game[];
  readonly current: number;
  /** How many turns of the current line the board shows. */
  readonly shown: number;
}

/** Without a resignation or an agreed draw, so that play can go on from the end. */
export function linesOf({ rules, start, turns }: Game, shown = turns.length): Lines {
  return showing({ all: [replayed(Game.begin(rules, start), turns)], current: 0, shown: 0 }, shown);
}

export function showing(lines: Lines, turnCount: number): Lines {
  return { ...lines, shown: Math.max(0, Math.min(turnCount, lines.all[lines.current].turnCount)) };
}

export function shownGame({ all, current, shown }: Lines): Game {
  return all[current].history[shown];
}

/** How many turns two lines have in common. */
export function sharedTurns(a: Game, b: Game): number {
  const [first, second] = [a.turns, b.turns];
  const parting = first.findIndex((turn, index) => index >= second.length || !sameTurn(turn, second[index]));
  return parting < 0 ? first.length : parting;
}

/** Follows a line that has this turn, lengthens the current one, or begins another. No line is ever lost. */
export function withTurn(lines: Lines, turn: Turn): Lines {
  const { all, current, shown } = lines;
  const game = shownGame(lines).play(turn);
  const known = [current, ...all.keys()].find((index) => sharedTurns(all[index], game) > shown);
  if (known !== undefined) return { all, current: known, shown: shown + 1 };
  if (shown === all[current].turnCount) return { all: all.with(current, game), current, shown: shown + 1 };
  return { all: [...all, game], current: all.length, shown: shown + 1 };
}

/** The main line, where the current one leaves it. */
export function backToMain(lines: Lines): Lines {
  const { all, current, shown } = lines;
  return { all, current: 0, shown: Math.min(shown, sharedTurns(all[0], all[current])) };
}
