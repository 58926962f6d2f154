import { chooseTurn } from '../../engine/choose.ts';
import { Game } from '../../rules/game.ts';
import { replayed } from '../play/match.ts';
import type { Question } from './question.ts';

addEventListener('message', ({ data }: MessageEvent<Question>) => {
  const { rules, start, turns, level, seed } = data;
  // A rejected promise stays inside a worker; `reportError` lets the page hear of it.
  chooseTurn(replayed(Game.begin(rules, start), turns), { level, seed }).then(
    (turn) => postMessage(turn),
    reportError,
  );
});
