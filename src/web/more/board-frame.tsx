import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { boardOf } from '../../rules/variants.ts';
import { opponentOf, type Point, type Side } from '../../rules/vocabulary.ts';
import { type Annotations, Board } from '../board/board.tsx';
import { cuesOf } from '../play/cues.ts';
import { cancel, drop, type Flow, grab, tap } from '../play/flow.ts';
import { type Scene, sceneOf } from '../play/scene.ts';
import type { Table } from '../play/table.ts';
import { type Status, speechOf, statusOf, variantNote } from '../play/words.ts';
import { emptiedSlot, Player } from '../screen/player.tsx';
import { playSounds } from '../sound.ts';
import { useTexts } from '../texts/context.ts';
import { Frame } from './frame.tsx';

export interface Offer {
  readonly label: string;
  onClick(): void;
}

interface BoardFrameProps {
  table: Table;
  title: string;
  /** The screen's own game. */
  flow: Flow;
  /** Hears taps, drags and Escape as steps of the flow. */
  act(step: (flow: Flow) => Flow): void;
  /** Hears the taps in its place, where they are no turns. */
  onTap?(point: Point): void;
  annotations?: Annotations;
  /** These three are what the game itself would show and say, unless given. */
  scene?: Scene;
  status?: Partial<Status>;
  speech?: string;
  /** What the far player is called, if not by its level. */
  rival?: string;
  /** A button beside the status. */
  offer?: Offer | null;
  /** The cards beside the board, or below it on a phone. */
  children: ComponentChildren;
  /** A card that the screen's own CSS places. */
  aside?: ComponentChildren;
}

/** A screen around the one board, laid out, voiced and sounded as the game is. */
export function BoardFrame({ table, title, flow, act, rival, offer, children, ...given }: BoardFrameProps) {
  const texts = useTexts();
  const { match } = flow;
  const scene = useMemo(() => given.scene ?? sceneOf(flow), [flow, given.scene]);
  const status = { ...statusOf(texts, flow, scene), ...given.status };
  const { facts, headline, note, warns } = status;
  const speech = given.speech ?? (flow.happening === 'opened' ? '' : speechOf(texts, flow, scene, status));
  // A new element for every happening, so that the same words twice are spoken twice.
  const spoken = useRef(0);
  const speechKey = useMemo(() => spoken.current++, [flow]);
  const near: Side = match.opponent === 'human' ? 'white' : match.side;

  useEffect(() => {
    if (table.settings.sound) playSounds(cuesOf(flow));
  }, [flow]);
  useEffect(() => {
    function onKeyDown({ key }: KeyboardEvent) {
      if (key === 'Escape' && !document.querySelector('dialog[open]')) act(cancel);
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [act]);

  return (
    <Frame title={title} subtitle={variantNote(texts, match.game).at(0)}>
      <div class={offer ? 'status offering' : 'status'}>
        <div class="status-words">
          <p class="facts">{facts.join(' · ')}</p>
          <p class="headline">
            {!offer && !scene.game.outcome && <span class={`stone ${scene.game.position.mover}`} />}
            {headline}
            {headline === texts.status.thinking && <span class="thinking" />}
          </p>
          <p class={warns ? 'note warning' : 'note'}>{note}</p>
        </div>
        {offer && (
          <button type="button" class="button primary" onClick={offer.onClick}>
            {offer.label}
          </button>
        )}
        <div class="unseen" role="status" aria-live="polite">
          {speech && <p key={speechKey}>{speech}</p>}
        </div>
      </div>
      <Player side={opponentOf(near)} seat="far" name={rival} match={match} scene={scene} />
      <Board
        lines={boardOf(match.game.rules).lines}
        stones={scene.position.stones}
        marks={scene.marks}
        annotations={given.annotations}
        mover={scene.game.position.mover}
        handOf={emptiedSlot}
        onTap={given.onTap ?? ((point) => act((now) => tap(now, point)))}
        onGrab={(point) => act((now) => grab(now, point))}
        onDrop={(from, to) => act((now) => drop(now, from, to))}
      />
      <Player side={near} seat="near" match={match} scene={scene} />
      <div class="side">{children}</div>
      {given.aside}
    </Frame>
  );
}
