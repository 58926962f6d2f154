import { Game } from '../../../rules/game.ts';
import { rulesFrom } from '../../../rules/options.ts';
import { pick } from '../../../rules/random.ts';
import { hasRatings } from '../../../rules/variants.ts';
import { SIDES } from '../../../rules/vocabulary.ts';
import { newSavedGame, type SavedGame } from '../../services/storage/saved-game.ts';
import type { GameChoice } from '../../services/storage/settings.ts';
import { strengthOf } from '../../session/players.ts';

/** An empty board as the new-game sheet has chosen it. A side that goes by lot is drawn now. */
export function gameFrom(choice: GameChoice): SavedGame {
  const pair = (!strengthOf(choice.opponent) && choice.pair) || undefined;
  const { side: wanted } = pair ?? choice;
  const side = wanted === 'random' ? pick(Math.random, SIDES) : wanted;
  const game = newSavedGame(Game.begin(rulesFrom((_, name) => choice[name])), choice.opponent, side);
  const rated = (choice.rated && hasRatings(game.rules) && game.scoring === 'due') || undefined;
  return { ...game, rated, pair, timeControl: choice.timeControl ?? undefined };
}

/** Whether the choice could have given this empty board. */
export function follows(blank: SavedGame, choice: GameChoice): boolean {
  const textOf = ({ rules, opponent, rated, timeControl, pair }: SavedGame) =>
    JSON.stringify([rules, opponent, rated, timeControl, pair]);
  const { side } = blank.pair ?? choice;
  return textOf(blank) === textOf(gameFrom(choice)) && (side === 'random' || side === blank.side);
}
