import { opponentOf } from '../../../rules/vocabulary.ts';
import type { GameViewModel } from '../../game-view/model.ts';
import { texts } from '../../i18n/texts.ts';
import { useServices } from '../../services/context.ts';
import { makePlainGame } from '../../services/plain-game.ts';
import { ownSideOf } from '../../session/players.ts';
import { isWaiting } from '../../session/session.ts';
import type { Command } from '../../ui/command.ts';
import { type Adviser, useQuestion } from './advice.ts';

/** Two people confirm a draw together. The computer is offered one, and may decline. */
export function useDrawOffer({ session, dispatch }: GameViewModel, { advise }: Adviser): Command {
  const { engine } = useServices();
  const { draw, drawAnswers, questions } = texts().play;
  const { game, players } = session;
  const own = ownSideOf(players);
  const ask = useQuestion(game);
  const agree = () => dispatch({ type: 'end', ending: 'agreed' });
  const command = { name: 'draw', label: draw, icon: 'draw', disabled: isWaiting(session) } as const;
  if (!own) return { ...command, question: { text: questions.draw, yes: questions.agree }, run: agree };
  return {
    ...command,
    run: () =>
      ask(async (signal) => {
        advise({ game, note: drawAnswers.thinking });
        const answer = await engine
          .ask(({ coach }) => coach.drawAnswer(makePlainGame(game), opponentOf(own)), signal)
          .catch(() => 'failed' as const);
        if (answer === 'accepted') agree();
        else advise({ game, note: drawAnswers[answer] });
      }),
  };
}
