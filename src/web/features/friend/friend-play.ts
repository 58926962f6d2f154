import { batch, type Signal, signal } from '@preact/signals';
import { makeGameFields } from '../../../notation/link.ts';
import { makeTurn } from '../../../notation/turn.ts';
import { SIDES } from '../../../rules/vocabulary.ts';
import { ownSideOf, type Player, type Players } from '../../session/players.ts';
import { type Action, reduce } from '../../session/reduce.ts';
import { beginSession, type Happening, type Session } from '../../session/session.ts';
import type { Match, RemoteGame } from './remote-game.ts';

/** Keeps a session in step with a remote game: turns made on the board go out, and all else comes in. */
export class FriendPlay {
  readonly session: Signal<Session>;
  readonly close: () => void;
  readonly #remote: RemoteGame;
  #round: number;

  constructor(remote: RemoteGame, match: Match) {
    this.#remote = remote;
    this.#round = match.round;
    this.session = signal(beginSession(match.game, playersOf(match)));
    this.close = remote.state.subscribe(() => this.#follow());
  }

  readonly dispatch = (action: Action): void => {
    // Both devices must agree on these, so they are wishes and no actions.
    if (action.type === 'undo' || action.type === 'redo' || action.type === 'end') return;
    const before = this.session.peek();
    const after = reduce(before, action);
    const turn = after.game !== before.game && after.game.lastTurn;
    batch(() => {
      this.session.value = after;
      if (turn) this.#remote.act({ kind: 'turn', turn: makeTurn(turn) });
      else if (after !== before) this.#remote.notice.value = null;
      this.#follow();
    });
  };

  #follow(): void {
    const { match } = this.#remote.state.peek();
    const session = this.session.peek();
    if (!match) return;
    const isNew = match.round !== this.#round || match.side !== ownSideOf(session.players);
    if (!isNew && makeGameFields(match.game) === makeGameFields(session.game)) return;
    this.#round = match.round;
    this.session.value = beginSession(
      match.game,
      playersOf(match),
      isNew ? 'began' : changeOf(session, match),
    );
  }
}

function changeOf(session: Session, { game }: Match): Happening {
  const gain = game.turnCount - session.game.turnCount;
  if (gain > 0) return 'played';
  return game.outcome ? 'ended' : 'undone';
}

function playersOf({ side, names }: Match): Players {
  const [white, black] = SIDES.map(
    (each): Player => (each === side ? { kind: 'local' } : { kind: 'remote', name: names[each] ?? '' }),
  );
  return { white, black };
}
