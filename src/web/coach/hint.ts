import { effect } from '@preact/signals';
import type { Hint } from '../../coach/hint.ts';
import { makeTurn } from '../../notation/turn.ts';
import { indexOfPoint } from '../../rules/points.ts';
import { stoneAt } from '../../rules/position.ts';
import { VARIANTS } from '../../rules/variants.ts';
import { visit } from '../more/navigation.ts';
import { availableTurns } from '../play/flow.ts';
import type { Match } from '../play/match.ts';
import type { Table } from '../play/table.ts';
import type { Texts } from '../texts/texts.ts';
import { annotate } from './annotate.tsx';
import { coach } from './coach.ts';
import { type Advice, advice } from './hint-button.tsx';
import { COACH_TEXTS } from './texts/index.ts';
import type { CoachTexts } from './texts/shape.ts';
import { lineText, TURNS_IN_STATUS, withPoints } from './wording.ts';

type Content = Pick<Advice, 'note' | 'speech' | 'annotations'>;

/** Shows the idea, and the turn once the button is pressed again. */
export function askHint(table: Table, { language }: Texts): void {
  const texts = COACH_TEXTS[language];
  const asked = table.match;
  const among = availableTurns(table.flow.value);
  if (among.length === 0) return;
  const isAsked = ({ game, open }: Match) => game === asked.game && open === asked.open;
  const say = (note: string, next?: () => void) => {
    advice.value = { note, speech: note, fits: isAsked, next };
  };

  const caveat = VARIANTS[asked.game.rules.variant].solved ? undefined : texts.hint.estimate;
  const show = (shown: Advice) => {
    advice.value = caveat ? { ...shown, caveat, speech: `${shown.speech} ${caveat}` } : shown;
  };

  function onFinding(hint: Hint) {
    // The hint outlasts its own move, so that the stone to take is still shown.
    const fits = (match: Match) =>
      isAsked(match) ||
      (match.game === asked.game && match.open?.from === hint.turn.from && match.open.to === hint.turn.to);
    const next = (): void => show({ ...turnOf(texts, hint), fits, next });
    if (asked.open) next();
    else show({ ...ideaOf(texts, asked, hint), fits, next, hasMore: true });
  }

  // Asking afresh would throw away the search that is under way.
  say(texts.thinking, () => {});
  const stop = coach.ask(
    asked.game,
    { kind: 'hint', among },
    { onFinding, onFailure: () => say(texts.hint.failed) },
  );
  const unwatch = effect(() => {
    if (table.match.game === asked.game && !visit.value) return;
    stop();
    advice.value = null;
    unwatch();
  });
}

function ideaOf(texts: CoachTexts, { game }: Match, { turn, merit }: Hint): Content {
  const { ideas, lookAt, squares, again } = texts.hint;
  const place = turn.from ? lookAt(turn.from) : squares[indexOfPoint(turn.to) >> 3];
  const note = merit ? ideas[merit.kind] : place;
  // Stones alone are ringed, since an empty point would give the turn away.
  const meant = (merit?.points ?? (turn.from ? [turn.from] : [])).filter((point) =>
    stoneAt(game.position, point),
  );
  const told = merit && meant.length > 0 ? withPoints(note, meant) : note;
  return { note, speech: `${told} ${again}`, annotations: annotate(texts, { meant }) };
}

function turnOf(texts: CoachTexts, { turn, merit, line }: Hint): Content {
  const expected = line.length > 0 ? `${texts.expected}: ${lineText(line.slice(0, TURNS_IN_STATUS))}` : '';
  const note = [makeTurn(turn), merit ? texts.merits[merit.kind] : expected].filter(Boolean).join(' · ');
  return {
    note,
    speech: merit ? withPoints(note, merit.points) : note,
    annotations: annotate(texts, { meant: merit?.points, arrow: turn }),
  };
}
