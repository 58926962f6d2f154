import { signal } from '@preact/signals';
import type { Strength } from '../../rules/strength.ts';
import { faultOf } from '../../rules/turns.ts';
import type { TurnSource } from '../session/players.ts';
import type { EngineClient } from './engine-client.ts';
import { makePlainGame } from './plain-game.ts';
import { pause } from './timing.ts';

/** Time for the player's own stone to land, and for a capture to fade, before the answer moves. */
const PAUSE_MS = 550;
const PAUSE_AFTER_CAPTURE_MS = 750;
/** Starting a worker is slow, and the player's own stone is to be drawn first. */
const START_MS = 200;
/** Each further try gets longer, in case the line is merely slow. */
const PATIENCE_MS = 6000;
const RETRY_MS = 250;
const LONGEST_RETRY_MS = 5000;
const FAILURES_WORTH_TELLING = 3;

/** Whether the computer's turn has failed often enough to tell the player. */
export const computerFailing = signal(false);

export const computerHasAnswered = signal(false);

/** The computer as a player. It comes back with a legal turn, however many workers that takes. */
export function computerOf(engine: EngineClient, strength: Strength): TurnSource {
  return {
    async next(game, signal) {
      const earliest = Date.now() + (game.lastTurn?.take ? PAUSE_AFTER_CAPTURE_MS : PAUSE_MS);
      const seed = Math.floor(Math.random() * 2 ** 31);
      signal.addEventListener('abort', () => {
        computerFailing.value = false;
      });
      await pause(START_MS, signal);
      for (let tries = 1; ; tries++) {
        const turn = await engine
          .ask(
            ({ computer }) => computer.chooseTurn(makePlainGame(game), strength, seed),
            signal,
            PATIENCE_MS * tries,
          )
          .catch(() => null);
        const isLegal = turn && !faultOf(game.rules, game.position, turn);
        computerFailing.value = !isLegal && tries >= FAILURES_WORTH_TELLING;
        await pause(
          isLegal ? earliest - Date.now() : Math.min(RETRY_MS * 2 ** (tries - 1), LONGEST_RETRY_MS),
          signal,
        );
        if (!isLegal) continue;
        computerHasAnswered.value = true;
        return turn;
      }
    },
  };
}
