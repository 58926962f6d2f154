import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Game } from '../../../rules/game.ts';
import type { Pointers } from '../../board/marks.ts';
import type { GameViewModel } from '../../game-view/model.ts';
import { announce } from '../../services/announcements.ts';
import type { Session } from '../../session/session.ts';

/** A word from the coach or the computer about one moment of the game, such as a hint or a declined draw. */
export interface Advice {
  readonly game: Game;
  readonly note: string;
  readonly speech?: string;
  /** How far to trust it; stands in place of the facts. */
  readonly caveat?: string;
  readonly pointers?: Pointers;
  /** Whether it still applies, where that depends on more than the game. */
  fits?(session: Session): boolean;
}

export interface Adviser {
  advise(advice: Advice): void;
  /** The model with the latest advice in it, for as long as that applies. */
  shownIn(model: GameViewModel): GameViewModel;
}

export function useAdviser(game: Game): Adviser {
  const [advice, setAdvice] = useState<Advice | null>(null);
  // Undo brings the same game back, and not what was said of it.
  useLayoutEffect(() => setAdvice(null), [game]);
  return {
    advise(given) {
      setAdvice(given);
      announce(given.speech ?? given.note);
    },
    shownIn(model) {
      const { session, scene, status } = model;
      if (advice?.game !== session.game || session.viewed || advice.fits?.(session) === false) return model;
      const note = session.refusal ? {} : { note: advice.note, tone: 'advice' as const };
      const facts = advice.caveat ? [advice.caveat] : status.facts;
      return {
        ...model,
        scene: { ...scene, pointers: advice.pointers },
        status: { ...status, ...note, facts },
      };
    },
  };
}

/** Runs one question about a game at a time. It is called off when the game moves on, or leaves the screen. */
export function useQuestion(game: Game): (question: (signal: AbortSignal) => Promise<void>) => void {
  const asking = useRef<AbortController | null>(null);
  useLayoutEffect(
    () => () => {
      asking.current?.abort();
      asking.current = null;
    },
    [game],
  );
  return async (question) => {
    // Asking afresh would throw away the search that is under way.
    if (asking.current) return;
    asking.current = new AbortController();
    await question(asking.current.signal);
    asking.current = null;
  };
}
