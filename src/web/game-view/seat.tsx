import './seat.css';
import { count } from '../../rules/points.ts';
import { phaseOf, stonesLeft } from '../../rules/position.ts';
import { opponentOf, type Side } from '../../rules/vocabulary.ts';
import { texts } from '../i18n/texts.ts';
import { ownSideOf, type Players } from '../session/players.ts';
import { Face } from '../ui/face.tsx';
import type { GameViewModel } from './model.ts';
import { strengthName } from './wording.ts';

interface SeatProps {
  side: Side;
  place: 'near' | 'far';
  model: GameViewModel;
}

/** One side's block: who it is, the stones in its hand, and how many it has taken. */
export function Seat({ side, place, model: { session, scene, seats } }: SeatProps) {
  const { players: words, sides } = texts().game;
  const { game, position } = scene;
  const { name = nameOf(session.players, side), extra } = seats?.[side] ?? {};
  const player = session.players[side];
  const enemy = opponentOf(side);
  const hand = position.hand[side];
  const taken = stonesLeft(game.start, enemy) - stonesLeft(position, enemy);
  const toMove = !game.outcome && game.position.mover === side;
  return (
    <div class={`player ${place}${toMove ? ' to-move' : ''}`} data-side={side}>
      <span class="portrait">
        {player.kind === 'engine' && <Face strength={player.strength} />}
        <span class={`stone ${side}`} />
      </span>
      <div class="who">
        <p class="name">
          <bdi>{name || sides[side]}</bdi>
          {name && <span class="unseen"> ({sides[side]})</span>}
        </p>
        <p class="counts">
          {phaseOf(game.rules, position, side) === 'flying' && !game.outcome ? (
            <b class="flies">{words.flies}</b>
          ) : (
            <>
              {hand > 0 ? words.inHand : words.onBoard} <b>{hand || count(position.stones[side])}</b>
            </>
          )}
        </p>
      </div>
      <div class="hand">
        {/* The emptied slots stay, so that the other stones do not move. */}
        {Array.from({ length: hand && Math.max(hand, game.start.hand[side]) }, (_, slot) => (
          <span key={slot} class={slot === hand - 1 ? 'slot next' : 'slot'}>
            {slot < hand && <span class={`stone ${side}`} />}
          </span>
        ))}
      </div>
      {taken > 0 && (
        <span class="prisoners" role="img" aria-label={words.taken(taken)} title={words.taken(taken)}>
          <span class={`stone ${enemy}`} />
          {taken}
        </span>
      )}
      {extra}
    </div>
  );
}

/** Nothing for two people without names, who go by their colours. */
function nameOf(players: Players, side: Side): string {
  const words = texts().game.players;
  const player = players[side];
  if (player.kind === 'engine') return `${words.computer} · ${strengthName(player.strength)}`;
  if (player.kind === 'script') return words.opponent;
  return player.name || (ownSideOf(players) === side ? words.you : '');
}

/** Where a placed stone flies in from: the front of its side's hand. */
export function nextInHand(side: Side): Element | null {
  return document.querySelector(`.player[data-side="${side}"] .next`);
}
