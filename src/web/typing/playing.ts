import { makeTurn } from '../../notation/turn.ts';
import { stoneAt } from '../../rules/position.ts';
import { faultOf } from '../../rules/turns.ts';
import type { Point, Turn } from '../../rules/vocabulary.ts';
import { answer, availableTurns, type Flow, flowOf, tap } from '../play/flow.ts';
import { isComputerToMove } from '../play/match.ts';
import type { Texts } from '../texts/texts.ts';
import { listOf } from './answers.ts';
import type { TypedTurn } from './reading.ts';
import { TYPING_TEXTS } from './texts/index.ts';

/** The flow after a typed turn, or why it is refused. A refused turn is not even played in part. */
export function playTyped(texts: Texts, flow: Flow, typed: TypedTurn): Flow | string {
  const { refusals } = TYPING_TEXTS[texts.language];
  const { match, selected } = flow;
  if (match.game.outcome) return texts.refusals['game-over'];
  if (flow.viewed) return refusals.viewing;
  if (isComputerToMove(match)) return texts.refusals['computer-to-move'];
  const named = typed.take ? [...typed.points, typed.take] : typed.points;
  if (named.length > 3) return refusals.tooMany;
  if (match.open) return capture(texts, flow, { ...match.open, take: named[named.length - 1] }, named);

  const { position } = match.game;
  const [first, second = null, third = null] = named;
  if (typed.points.length === 0) return texts.refusals['no-mill'];
  const isOwn = stoneAt(position, first) === position.mover;
  if (isOwn && !second) return pickUp(texts, flow, first);
  if (second && (third || (isOwn && !typed.take))) {
    return play(texts, flow, { from: first, to: second, take: third });
  }

  const origins = selected || position.hand[position.mover] > 0 ? [selected] : originsOf(flow, first);
  const arrival = { from: origins[0] ?? null, to: first, take: second };
  // Two bare points are a slide, unless the first one closes a mill.
  if (
    second &&
    !typed.take &&
    !availableTurns(flow).some(({ from, to, take }) => take && from === arrival.from && to === first)
  ) {
    return play(texts, flow, { from: first, to: second, take: null });
  }
  if (origins.length > 1) return refusals.whichStone(listOf(origins.flatMap((from) => from ?? [])));
  if (origins.length === 1) return play(texts, flow, arrival);
  return stoneAt(position, first)
    ? `${first}: ${texts.refusals['not-own-stone']}`
    : refusals.unreachable(first);
}

function originsOf(flow: Flow, point: Point): (Point | null)[] {
  return [...new Set(availableTurns(flow).flatMap(({ from, to }) => (to === point ? [from] : [])))];
}

function pickUp(texts: Texts, flow: Flow, point: Point): Flow | string {
  const next = tap({ ...flow, selected: null }, point);
  // Whoever types a point while placing wanted to place there.
  return next.refusal
    ? `${point}: ${texts.refusals[next.refusal === 'must-place' ? 'occupied' : next.refusal]}`
    : next;
}

/** The capture may come alone, or with the move that is open typed again. */
function capture(texts: Texts, flow: Flow, turn: Turn, named: readonly Point[]): Flow | string {
  const move = named.slice(0, -1);
  if (move.length > 0 && ![[turn.to].join(), [turn.from, turn.to].join()].includes(move.join())) {
    return `${TYPING_TEXTS[texts.language].refusals.takeFirst} ${alternatives(texts, flow, turn, 'take')}`;
  }
  return refusalOf(texts, flow, turn) ?? tap(flow, named[named.length - 1]);
}

function play(texts: Texts, flow: Flow, turn: Turn): Flow | string {
  const { match } = flow;
  if (faultOf(match.game.rules, match.game.position, turn) === 'capture-missing') {
    return flowOf({ ...match, open: { from: turn.from, to: turn.to } }, 'closed-mill');
  }
  return refusalOf(texts, flow, turn) ?? answer(flow, turn);
}

/** The turn as it was understood, the rule that it breaks, and what would do instead. */
function refusalOf(texts: Texts, flow: Flow, turn: Turn): string | null {
  const { rules, position } = flow.match.game;
  const fault = faultOf(rules, position, turn);
  if (!fault) return null;
  const isAir = fault === 'not-own-stone' && turn.from && !stoneAt(position, turn.from);
  const why = isAir ? TYPING_TEXTS[texts.language].refusals.noStone(turn.from) : texts.refusals[fault];
  const part =
    fault === 'not-adjacent' ? 'to' : (fault === 'protected-stone' || fault === 'not-enemy-stone') && 'take';
  return `${makeTurn(turn)}: ${why} ${part ? alternatives(texts, flow, turn, part) : ''}`.trim();
}

function alternatives(texts: Texts, flow: Flow, turn: Turn, part: 'to' | 'take'): string {
  const turns = availableTurns(flow).filter(
    ({ from, to }) => from === turn.from && (part === 'to' || to === turn.to),
  );
  const points = listOf(turns.flatMap((other) => other[part] ?? []));
  if (!points) return texts.refusals['stone-stuck'];
  return part === 'take'
    ? texts.speech.takeable(points)
    : TYPING_TEXTS[texts.language].answers.goesTo(points);
}
