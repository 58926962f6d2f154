import { count } from '../../rules/points.ts';
import { phaseOf, stonesLeft } from '../../rules/position.ts';
import { VARIANTS } from '../../rules/variants.ts';
import { opponentOf, type Side } from '../../rules/vocabulary.ts';
import type { Match } from '../play/match.ts';
import type { Scene } from '../play/scene.ts';
import { useTexts } from '../texts/context.ts';

interface PlayerProps {
  side: Side;
  seat: 'near' | 'far';
  /** In place of the computer and its level. */
  name?: string;
  match: Match;
  scene: Scene;
}

/** One side's name, counts and tray: its hand from the left, the stones it has taken from the right. */
export function Player({ side, seat, name, match, scene: { game, position } }: PlayerProps) {
  const { players, sides, opponents } = useTexts();
  const enemy = opponentOf(side);
  const hand = position.hand[side];
  const taken = stonesLeft(game.start, enemy) - stonesLeft(position, enemy);
  const slots = Math.max(VARIANTS[game.rules.variant].stones, hand + taken);
  const machine = name ?? `${players.computer} · ${opponents[match.opponent]}`;
  const role = match.opponent !== 'human' && (side === match.side ? players.you : machine);
  const toMove = !game.outcome && game.position.mover === side;
  return (
    <div class={`player ${seat}${toMove ? ' to-move' : ''}`} data-side={side}>
      <span class={`stone ${side}`} />
      <div>
        <p class="name">
          {role || sides[side]}
          {role && <span class="unseen"> ({sides[side]})</span>}
        </p>
        <p class="counts">
          {phaseOf(game.rules, position, side) === 'flying' && !game.outcome ? (
            <b class="flies">{players.flies}</b>
          ) : (
            <>
              {players.inHand} <b>{hand}</b>
            </>
          )}
          {` · ${players.onBoard} `}
          <b>{count(position.stones[side])}</b>
        </p>
      </div>
      <div class="tray">
        {Array.from({ length: slots }, (_, slot) => (
          <span key={slot} class={slot < hand ? 'slot' : 'slot spent'}>
            {slot < hand && <span class={`stone ${side}`} />}
            {slot >= slots - taken && <span class={`stone ${enemy} prisoner`} />}
          </span>
        ))}
      </div>
    </div>
  );
}

/** The place in a side's tray that its latest stone has left. */
export function emptiedSlot(side: Side): Element | null {
  return document.querySelector(`.player[data-side="${side}"] .spent`);
}
