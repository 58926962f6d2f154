import { makePgn } from '../../src/notation/pgn.ts';
import { opponentOf, REASONS } from '../../src/rules/vocabulary.ts';
import { bySide, type MatchGame, sideOfFirst } from './match.ts';
import type { Effort } from './referee.ts';
import { confidenceInterval, describeTally, pairShares, percent, tallyOf } from './score.ts';

/** The score from the first player's side, the endings, what each player spent, and every incident. */
export function describeMatch(names: readonly string[], games: readonly MatchGame[]): string {
  const title = names.join(' against ');
  if (games.length === 0) return `${title}: no games yet`;
  const shares = pairShares(games);
  const range = shares.length > 2 ? confidenceInterval(shares).map(percent).join(' to ') : 'too few';
  const endings = REASONS.flatMap((reason) => {
    const { wins, draws, losses } = tallyOf(games.filter(({ game }) => game.outcome?.reason === reason));
    if (wins + losses > 0) return `${reason} +${wins} -${losses}`;
    return draws > 0 ? `${reason} =${draws}` : [];
  });
  const incidents = games.flatMap(describeIncidents);
  return [
    `${title}: ${describeTally(tallyOf(games))} in ${games.length} games`,
    `95% interval over ${shares.length} pairs: ${range}`,
    `Endings: ${endings.join(', ')}`,
    describeEffort(
      names[0],
      games.map(({ effort, index }) => effort[sideOfFirst(index)]),
    ),
    describeEffort(
      names[1],
      games.map(({ effort, index }) => effort[opponentOf(sideOfFirst(index))]),
    ),
    `Incidents: ${incidents.length}`,
    ...incidents,
  ].join('\n');
}

export function describeIncidents({ index, incidents }: MatchGame): string[] {
  return incidents.map((incident) => `  game ${index + 1}: ${incident}`);
}

function describeEffort(name: string, efforts: readonly Effort[]): string {
  const total = (what: keyof Effort) => efforts.reduce((sum, effort) => sum + effort[what], 0);
  const speed = `, ${(total('nodes') / total('ms') / 1000).toFixed(2)} million positions a second`;
  return `${name}: ${(total('ms') / Math.max(total('turns'), 1)).toFixed(1)} ms a turn${total('nodes') > 0 ? speed : ''}`;
}

export function matchPgn(names: readonly string[], games: readonly MatchGame[]): string {
  return games
    .map(({ game, index }) => {
      const { white, black } = bySide(index, names);
      return makePgn(game, {
        Event: names.join(' against '),
        Round: String(index + 1),
        White: white,
        Black: black,
      });
    })
    .join('\n');
}
