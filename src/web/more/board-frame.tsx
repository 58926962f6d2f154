import type { ComponentChildren } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { boardOf } from '../../rules/variants.ts';
import { opponentOf, type Point, type Side } from '../../rules/vocabulary.ts';
import { type Annotations, Board } from '../board/board.tsx';
import { cuesOf } from '../play/cues.ts';
import { cancel, drop, type Flow, grab, tap } from '../play/flow.ts';
import { type Scene, sceneOf } from '../play/scene.ts';
import type { Table } from '../play/table.ts';
import { type Status, speechOf, statusOf, variantNote } from '../play/words.ts';
import { IconButton } from '../screen/icon-button.tsx';
import { emptiedSlot, Player } from '../screen/player.tsx';
import { type Offer, StatusView } from '../screen/status-view.tsx';
import { playSounds } from '../sound.ts';
import { useTexts } from '../texts/context.ts';
import type { Desk } from '../typing/desk.ts';
import { openTyping, Typing } from '../typing/typing.tsx';
import { Frame } from './frame.tsx';
import { KEYBOARD } from './icons.ts';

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
  /** Where typed turns do not simply go to `flow` and `act`. */
  typing?: Partial<Pick<Desk, 'flow' | 'act' | 'refusal' | 'edit'>>;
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
  const speech = given.speech ?? (flow.happening === 'opened' ? '' : speechOf(texts, flow, scene, status));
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
    <Frame
      title={title}
      subtitle={variantNote(texts, match.game).at(0)}
      tool={
        <IconButton
          icon={{ path: KEYBOARD }}
          label={texts.actions.type}
          bare
          onClick={() => openTyping(table, '/')}
        />
      }
    >
      <StatusView
        flow={flow}
        status={status}
        mover={scene.game.outcome ? null : scene.game.position.mover}
        speech={speech}
        offer={offer}
      />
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
      <div class="side">
        <Typing {...{ table, flow, act, scene, status }} annotations={given.annotations} {...given.typing} />
        {children}
      </div>
      {given.aside}
    </Frame>
  );
}
