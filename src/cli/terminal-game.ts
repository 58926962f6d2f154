import { chooseTurn } from '../engine/choose.ts';
import { makeTurn, parseTurn } from '../notation/turn.ts';
import { DokuzTasError } from '../rules/error.ts';
import type { Game } from '../rules/game.ts';
import { phaseOf, positionAfter } from '../rules/position.ts';
import { levelOf, type Strength } from '../rules/strength.ts';
import { hasCaptures } from '../rules/variants.ts';
import { type Outcome, opponentOf, type Phase, type Reason, type Side } from '../rules/vocabulary.ts';
import { drawBoard, nameOf } from './text-board.ts';

export interface Terminal {
  /** The next line typed, or `null` once the input has ended. */
  ask(prompt: string): Promise<string | null>;
  print(text: string): Promise<void>;
}

export interface PlaySettings {
  readonly strength: Strength;
  /** The person's. */
  readonly side: Side;
  readonly seed?: number;
  readonly colour?: boolean;
}

export const PLAY_HELP = `Type d6 to place a stone, d6-d5 to move one, and add xa1 to take one: d6-d5xa1.
Or type moves, undo, resign, help or quit.`;

const THREE_HELP = `Type b2 to place a stone, and b2-a2 to slide one. The first line of three wins.
Or type moves, undo, resign, help or quit.`;

const helpFor = ({ rules }: Game) => (hasCaptures(rules) ? PLAY_HELP : THREE_HELP);

const TASKS: Record<Phase, string> = { placing: 'place', sliding: 'slide', flying: 'fly' };

/** Those of a won game are said of the loser, except for a line. */
const ENDINGS: Record<Reason, string> = {
  'two-stones': 'has two stones left',
  blocked: 'cannot move',
  repetition: 'the position has stood three times',
  'move-limit': 'too many turns without a capture',
  'full-board': 'the board is full',
  line: 'has three in a line',
  resigned: 'resigned',
  agreed: 'agreed',
  time: 'out of time',
};

/** Plays until the game or the input ends, and then prints the turns, which the other commands read. */
export async function playInTerminal(start: Game, settings: PlaySettings, terminal: Terminal): Promise<void> {
  const { strength, side, seed, colour } = settings;
  const show = ({ rules, position, lastTurn }: Game) =>
    terminal.print(`\n${drawBoard(rules, position, lastTurn, colour)}\n`);
  const level = levelOf(strength);
  const opponent = level ? `the level ${level}` : `strength ${strength}`;
  await terminal.print(`You play ${nameOf(side)} against ${opponent}.\n${helpFor(start)}`);
  let game = start;
  while (!game.outcome) {
    const answer = game.position.mover === side ? null : await chooseTurn(game, { strength, seed });
    if (answer) {
      await terminal.print(`${nameOf(game.position.mover)} plays ${makeTurn(answer)}.`);
      game = game.play(answer);
      continue;
    }
    await show(game);
    const next = await askForTurn(game, settings, terminal);
    if (!next) break;
    game = next;
  }
  if (game.outcome) {
    await show(game);
    await terminal.print(`${describeOutcome(game.outcome)} ${game.result}`);
  }
  if (game.turnCount > 0) await terminal.print(`Turns: ${game.turns.map(makeTurn).join(' ')}`);
}

export function describeOutcome({ winner, reason }: Outcome): string {
  if (!winner) return `A draw: ${ENDINGS[reason]}.`;
  return `${nameOf(winner)} wins: ${nameOf(reason === 'line' ? winner : opponentOf(winner))} ${ENDINGS[reason]}.`;
}

/** The game after whatever the person does next; `null` if they leave. */
async function askForTurn(
  game: Game,
  { side, colour }: PlaySettings,
  terminal: Terminal,
): Promise<Game | null> {
  // A move that has closed a mill, while its capture is still to be named.
  let mill = '';
  for (;;) {
    const task = mill ? 'take' : TASKS[phaseOf(game.rules, game.position)];
    const typed = (await terminal.ask(`${nameOf(side)} to ${task}> `))?.trim().toLowerCase() ?? 'quit';
    const choices = game.legalTurns().map(makeTurn);
    const takes = (move: string) =>
      choices.filter((turn) => turn.startsWith(`${move}x`)).map((turn) => turn.slice(-2));
    if (typed === 'quit' || typed === 'exit') return null;
    if (typed === 'resign') return game.resign(side);
    if (typed === 'undo') {
      const earlier = mill ? game : game.previous?.previous;
      if (earlier) return earlier;
      await terminal.print('There is no turn of yours to take back.');
    } else if (typed === 'help' || typed === '?') await terminal.print(helpFor(game));
    else if (typed === 'moves') await terminal.print((mill ? takes(mill) : choices).join(' '));
    else if (typed) {
      const text = mill ? `${mill}x${typed.replace(/^x\s*/, '')}` : tidy(typed);
      if (!mill && takes(text).length > 0) {
        mill = text;
        const move = parseTurn(mill);
        const board = drawBoard(game.rules, positionAfter(game.position, move), move, colour);
        await terminal.print(`\n${board}\n\nA mill! Take one of: ${takes(mill).join(' ')}`);
        continue;
      }
      try {
        return game.play(parseTurn(text));
      } catch (error) {
        if (!(error instanceof DokuzTasError)) throw error;
        await terminal.print(`Not possible: ${error.message}.`);
      }
    }
  }
}

/** People also type `d6 d5`, `d6d5` and `d6 x a1`. */
function tidy(typed: string): string {
  return typed.replace(/^([a-g]\d)[\s-]*([a-g]\d)/, '$1-$2').replace(/(?<=\d)\s*[x×]\s*/, 'x');
}
