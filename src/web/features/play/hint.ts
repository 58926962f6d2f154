import { useLayoutEffect, useState } from 'preact/hooks';
import type { Hint } from '../../../coach/hint.ts';
import { makeTurn } from '../../../notation/turn.ts';
import type { Game } from '../../../rules/game.ts';
import { indexOfPoint } from '../../../rules/points.ts';
import { stoneAt } from '../../../rules/position.ts';
import { VARIANTS } from '../../../rules/variants.ts';
import { withPoints } from '../../game-view/wording.ts';
import { texts } from '../../i18n/texts.ts';
import { useServices } from '../../services/context.ts';
import { makePlainGame } from '../../services/plain-game.ts';
import { availableTurns, openMoveIn, type Session } from '../../session/session.ts';
import type { Command } from '../../ui/command.ts';
import { type Advice, type Adviser, useQuestion } from './advice.ts';

/** As many turns of the best line as fit in the status. */
const TURNS_OF_LINE = 2;

/** The hint's button. It shows the idea, and the turn once it is pressed again. */
export function useHint(session: Session, { advise }: Adviser): Command {
  const { engine } = useServices();
  const words = texts().hint;
  const { game } = session;
  const open = openMoveIn(session);
  const among = availableTurns(session);
  const [idea, setIdea] = useState<Hint | null>(null);
  const ask = useQuestion(game);
  useLayoutEffect(() => setIdea(null), [game]);
  const hasTurn = idea !== null && (!open || isMoveOf(idea, session));

  function show(hint: Hint, content: Pick<Advice, 'note' | 'speech' | 'pointers'>) {
    const caveat = VARIANTS[game.rules.variant].solved ? undefined : words.estimate;
    // The hint outlasts its own move, so that the stone to take is still shown.
    const fits = (now: Session) => openMoveIn(now) === open || isMoveOf(hint, now);
    advise({ ...content, speech: [content.speech, caveat].filter(Boolean).join(' '), game, caveat, fits });
  }

  const [shown, setShown] = useState<Hint | null>(null);
  function run() {
    if (idea && hasTurn) {
      setShown(idea);
      return show(idea, turnOf(idea));
    }
    ask(async (signal) => {
      advise({ game, note: words.thinking });
      const hint = await engine
        .ask(({ coach }) => coach.hint(makePlainGame(game), among), signal)
        .catch(() => null);
      if (!hint) return advise({ game, note: words.failed });
      // A hint among the captures of one mill is none for the whole turn.
      if (!open) setIdea(hint);
      show(hint, open ? turnOf(hint) : ideaOf(game, hint));
    });
  }

  return {
    name: 'hint',
    label: words.label,
    icon: 'hint',
    disabled: among.length === 0,
    accented: hasTurn && shown !== idea,
    run,
  };
}

function isMoveOf({ turn }: Hint, session: Session): boolean {
  const open = openMoveIn(session);
  return open?.from === turn.from && open.to === turn.to;
}

function ideaOf(game: Game, { turn, merit }: Hint) {
  const { ideas, lookAt, squares, again } = texts().hint;
  const place = turn.from ? lookAt(turn.from) : squares[indexOfPoint(turn.to) >> 3];
  const note = merit ? ideas[merit.kind] : place;
  // Stones alone are ringed, since an empty point would give the turn away.
  const rings = (merit?.points ?? (turn.from ? [turn.from] : [])).filter((point) =>
    stoneAt(game.position, point),
  );
  return { note, speech: `${merit ? withPoints(note, rings) : note} ${again}`, pointers: { rings } };
}

function turnOf({ turn, merit, line }: Hint) {
  const { expected, merits } = texts().hint;
  const follows = line.length > 0 && `${expected}: ${line.slice(0, TURNS_OF_LINE).map(makeTurn).join(' ')}`;
  const note = [makeTurn(turn), merit ? merits[merit.kind] : follows].filter(Boolean).join(' · ');
  return {
    note,
    speech: withPoints(note, merit?.points ?? []),
    pointers: { rings: merit?.points, arrows: [turn] },
  };
}
