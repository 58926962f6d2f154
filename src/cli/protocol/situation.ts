import { parseFen } from '../../notation/fen.ts';
import { parseTurn } from '../../notation/turn.ts';
import { inMills } from '../../rules/board.ts';
import { DokuzTasError, quote } from '../../rules/error.ts';
import { Game } from '../../rules/game.ts';
import { pointsOf, setOf } from '../../rules/points.ts';
import { positionAfter } from '../../rules/position.ts';
import { faultOf, legalTurns } from '../../rules/turns.ts';
import { boardOf } from '../../rules/variants.ts';
import type { Position, Rules, Turn } from '../../rules/vocabulary.ts';
import { locating } from '../game-line.ts';
import { actionsOf, moveAction } from './actions.ts';

/** A game as the protocol sees it, which can stand between a mill and its capture. */
export interface Situation {
  readonly game: Game;
  /** The move that has closed a mill. It is not yet part of the game. */
  readonly mill: Turn | null;
}

/** Reads the words after `position`. The list may go on past a draw of ours, since the other side may count differently. */
export function readSituation(rules: Rules, words: readonly string[]): Situation {
  const split = words.includes('moves') ? words.indexOf('moves') : words.length;
  const [kind, ...fields] = words.slice(0, split);
  if (kind !== 'fen' && (kind !== 'startpos' || fields.length > 0)) {
    throw new DokuzTasError(
      'bad-command',
      'position takes startpos or fen FEN, and then perhaps moves ACTIONS',
    );
  }
  const start =
    kind === 'fen' ? situationOfFen(rules, fields.join(' ')) : { game: Game.begin(rules), mill: null };
  return words
    .slice(split + 1)
    .reduce(
      (before, word, index) => locating(`action ${index + 1}, ${quote(word)}`, () => act(before, word)),
      start,
    );
}

function situationOfFen(rules: Rules, fen: string): Situation {
  const { position, capturePending } = parseFen(fen);
  const game = Game.begin(rules, position);
  if (!capturePending) return { game, mill: null };
  // The FEN does not tell how the mill was closed. Placing any stone of it leads to the same choice.
  const { stones, hand, mover } = position;
  const [to] = pointsOf(inMills(boardOf(rules), stones[mover]));
  if (!to) throw new DokuzTasError('no-mill', `${mover} is to take a stone, but has no mill`);
  const before: Position = {
    stones: { ...stones, [mover]: stones[mover] ^ setOf(to) },
    hand: { ...hand, [mover]: hand[mover] + 1 },
    mover,
    quietTurns: 0,
  };
  return act({ game: Game.begin(rules, before), mill: null }, to);
}

function act({ game, mill }: Situation, word: string): Situation {
  const isCapture = /^x/i.test(word);
  if (mill && !isCapture)
    throw new DokuzTasError('capture-missing', `${mill.to} closed a mill, so a capture must follow`);
  if (!mill && isCapture) throw new DokuzTasError('no-mill', 'no mill was closed, so no stone may be taken');
  const turn = parseTurn(mill ? moveAction(mill) + word : word);
  if (faultOf(game.rules, game.position, turn) === 'capture-missing') return { game, mill: turn };
  return { game: game.play(turn, { pastDraw: true }), mill: null };
}

/** The whole turns that are still open. */
export function openTurns({ game, mill }: Situation): Turn[] {
  if (!mill) return game.legalTurns();
  return legalTurns(game.rules, game.position).filter(({ from, to }) => from === mill.from && to === mill.to);
}

/** The first action of a turn that has yet to be made. */
export function nextAction({ mill }: Situation, turn: Turn): string {
  return actionsOf(turn)[mill ? 1 : 0];
}

/** The board as it stands, with the stone that closed a mill already on it. */
export function shownPosition({ game, mill }: Situation): Position {
  return mill ? { ...positionAfter(game.position, mill), mover: game.position.mover } : game.position;
}
