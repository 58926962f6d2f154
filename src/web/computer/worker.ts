import { think } from '../../engine/choose.ts';
import { Game } from '../../rules/game.ts';
import type { CoachMessage } from '../coach/requests.ts';
import { replayed } from '../play/match.ts';
import { whileAwake } from './awake.ts';
import type { Question } from './question.ts';

async function answer(message: Question | CoachMessage): Promise<void> {
  if ('task' in message) return (await import('../coach/worker.ts')).serve(message);
  const { rules, start, turns, level, seed } = message;
  const game = replayed(Game.begin(rules, start), turns);
  const found = await whileAwake((shouldStop) => think(game, { level, seed, shouldStop }));
  postMessage(found?.line[0] ?? null);
}

// A rejected promise stays inside a worker; `reportError` lets the page hear of it.
addEventListener('message', ({ data }) => answer(data).catch(reportError));
