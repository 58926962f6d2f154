import type { LinkFault } from '../../notation/link.ts';
import { makeTurn } from '../../notation/turn.ts';
import { inMills, millsAt } from '../../rules/board.ts';
import type { Game } from '../../rules/game.ts';
import { mayFly, phaseOf } from '../../rules/position.ts';
import { boardOf, STANDARD_RULES, VARIANTS } from '../../rules/variants.ts';
import { type Outcome, opponentOf, SIDES, type Side, type Turn } from '../../rules/vocabulary.ts';
import type { Task, Texts } from '../texts/texts.ts';
import type { Flow } from './flow.ts';
import { isComputerToMove, type Match } from './match.ts';
import type { Scene } from './scene.ts';
import { columnOf } from './score.ts';

export interface Status {
  /** Phase, last turn and the count towards the draw. */
  readonly facts: readonly string[];
  /** Whose turn it is and what to do, or the result. */
  readonly headline: string;
  /** Why a tap was refused, why the game ended, or something to mind. */
  readonly note: string;
  readonly warns: boolean;
}

export function statusOf(texts: Texts, flow: Flow, scene: Scene): Status {
  const { game } = scene;
  const repeated = !game.outcome && game.occurrences === 2 && !flow.match.open;
  const refusal = game.outcome ? null : flow.refusal;
  const caution = refusal ? texts.refusals[refusal] : repeated && texts.status.repeated;
  return {
    facts: factsOf(texts, scene),
    headline: headlineOf(texts, flow, scene),
    note: caution || noteOf(texts, flow, scene),
    warns: Boolean(caution),
  };
}

/** What a screen reader says about the latest happening. */
export function speechOf(
  texts: Texts,
  flow: Flow,
  scene: Scene,
  status = statusOf(texts, flow, scene),
): string {
  const { speech } = texts;
  const { happening, refusal, selected } = flow;
  if (refusal) return texts.refusals[refusal];
  if (selected) return speech.selected(selected, scene.marks.targets.join(', '));
  const { headline, note } = status;
  const situation = [sentence(headline), note];
  if (scene.marks.takeable.length > 0) situation.push(speech.takeable(scene.marks.takeable.join(', ')));
  return [...prefaceOf(texts, flow, happening === 'viewed' ? scene.game : flow.match.game), ...situation]
    .filter(Boolean)
    .join(' ');
}

/** The name of a game's variant, or nothing for the standard game, which goes without saying. */
export function variantNote({ variants }: Texts, { rules: { variant } }: Game): string[] {
  return variant === STANDARD_RULES.variant ? [] : [variants[variant]];
}

/** A text for the ear: turns in words, not in notation, and columns in the spelling alphabet if that is chosen. */
export function inWords({ speech }: Texts, text: string, spelling = false): string {
  return text
    .replace(/([a-g]\d) (?=[a-g]\d)/g, '$1, ')
    .replace(/([a-g]\d)-([a-g]\d)(x[a-g]\d)?/g, (_, from, to, take = '') => speech.slide(from, to) + take)
    .replace(/x([a-g]\d)/g, (_, point) => `, ${speech.taking(point)}`)
    .replace(/\b[a-g](?=\d)/g, (file) => (spelling ? `${speech.alphabet['abcdefg'.indexOf(file)]} ` : file));
}

export function sentence(text: string): string {
  return /[.!…]$/.test(text) ? text : `${text}.`;
}

export function turnText({ speech, sides }: Texts, side: Side, { from, to, take }: Turn): string {
  const move = from ? speech.moved(sides[side], from, to) : speech.placed(sides[side], to);
  return take ? `${move} ${speech.took(take)}` : move;
}

export function linkFaultText({ link, refusals }: Texts, fault: LinkFault): string {
  switch (fault.kind) {
    case 'value':
      return link.refused(link.value(fault.field, fault.text));
    case 'position':
      return link.refused(`${link.positions[fault.code]}: ${fault.text}`);
    case 'turn':
      return link.refused(link.turn(fault.number, fault.text, refusals[fault.code]));
    case 'ending':
      return link.refused(link.value('ending', fault.text));
    case 'length':
      return link.refused(link.length(fault.most));
  }
}

function prefaceOf(texts: Texts, { happening }: Flow, game: Game): string[] {
  const { speech } = texts;
  const { lastTurn, position } = game;
  if (happening === 'closed-mill' || happening === 'gave-up') return [];
  if (happening === 'undone' || happening === 'cancelled') return [speech[happening]];
  const began = happening === 'began' ? [...variantNote(texts, game), speech.began].join('. ') : '';
  const opening = happening === 'redone' ? speech.redone : began;
  return lastTurn ? [opening, turnText(texts, opponentOf(position.mover), lastTurn)] : [opening];
}

function factsOf({ status, phases }: Texts, { game, marks }: Scene): string[] {
  const { rules, position, outcome } = game;
  const phase = phaseOf(rules, position);
  const mayDoEither = phase === 'placing' && VARIANTS[rules.variant].movesWhilePlacing;
  const counting = phase !== 'placing' || position.quietTurns > 0;
  const limit = rules.drawLimit > 0 ? `/${rules.drawLimit}` : '';
  return [
    // The long name and the count do not fit on one line together.
    !outcome && !(mayDoEither && counting) && phases[mayDoEither ? 'placingOrSliding' : phase],
    marks.last && `${status.lastTurn} ${makeTurn(marks.last)}`,
    !outcome && counting && `${status.quietTurns} ${position.quietTurns}${limit}`,
  ].filter((fact) => typeof fact === 'string');
}

function headlineOf(texts: Texts, { match, viewed }: Flow, scene: Scene): string {
  const { status } = texts;
  const { outcome, position, turnCount } = match.game;
  if (viewed) return viewed.turnCount > 0 ? status.viewing(viewed.turnCount, turnCount) : status.atStart;
  if (outcome) return resultOf(texts, match, outcome);
  if (isComputerToMove(match)) return status.thinking;
  const who = status.toMove[match.opponent === 'human' ? position.mover : 'you'];
  return `${match.open ? `${status.mill} ` : ''}${who}: ${status.tasks[taskOf(scene)]}`;
}

function resultOf({ results, sides }: Texts, { opponent, side }: Match, outcome: Outcome): string {
  return opponent === 'human' && outcome.winner
    ? results.won(sides[outcome.winner])
    : results[columnOf(outcome, side)];
}

function taskOf({ game, marks }: Scene): Task {
  if (marks.takeable.length > 0) return 'take';
  if (marks.selected) return 'target';
  const { rules, position } = game;
  const flies = mayFly(rules, position, position.mover);
  if (position.hand[position.mover] === 0) return flies ? 'fly' : 'slide';
  if (marks.movable.length === 0) return 'place';
  return flies ? 'placeOrFly' : 'placeOrMove';
}

function noteOf({ status, reasons, sides }: Texts, { match, viewed }: Flow, { game }: Scene): string {
  const { rules, position, outcome } = game;
  if (outcome) {
    return reasons[outcome.reason](outcome.winner ? sides[opponentOf(outcome.winner)] : '', rules.drawLimit);
  }
  if (viewed) return '';
  if (match.open) {
    const prey = position.stones[opponentOf(position.mover)];
    return inMills(boardOf(rules), prey) === prey ? status.allInMills : '';
  }
  // Flying surprises beginners, so it is explained for one round after it begins.
  const roundAgo = game.previous?.previous?.position;
  const flier = SIDES.find(
    (side) =>
      (position.hand[side] === 0 || VARIANTS[rules.variant].movesWhilePlacing) &&
      mayFly(rules, position, side) &&
      !(roundAgo && mayFly(rules, roundAgo, side)),
  );
  if (flier) return status.mayFly(sides[flier]);
  // Against the computer the note outlasts its answer, which comes too soon to read it.
  const own = match.opponent === 'human' || position.mover !== match.side ? game : game.previous;
  return own && linedUpDiagonally(own) ? status.noDiagonals : '';
}

/** Whether the last turn only completed a diagonal, which beginners take for a mill. */
function linedUpDiagonally({ rules, position, lastTurn }: Game): boolean {
  if (!lastTurn || lastTurn.take || VARIANTS[rules.variant].hasDiagonals) return false;
  const stones = position.stones[opponentOf(position.mover)];
  return millsAt(VARIANTS.twelve.board, stones, lastTurn.to).length > 0;
}
