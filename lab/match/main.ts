import { parseArgs } from 'node:util';
import { Game } from '../../src/rules/game.ts';
import { isOneOf, LEVELS, SIDES } from '../../src/rules/vocabulary.ts';
import { beginner, enginePlayer, type Player } from './player.ts';
import { playOut } from './referee.ts';
import { describeTally } from './score.ts';

function playerNamed(name: string): Player {
  if (name === beginner.name) return beginner;
  if (isOneOf(LEVELS, name)) return enginePlayer(name, { level: name });
  throw new Error(`unknown player ${name}; the players are ${[beginner.name, ...LEVELS].join(', ')}`);
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { games: { type: 'string', default: '200' }, seed: { type: 'string', default: '1' } },
});
const [first, second] = positionals.map(playerNamed);
const tally = { wins: 0, draws: 0, losses: 0 };
for (let index = 0; index < Number(values.games); index++) {
  const side = SIDES[index % 2];
  const players = side === 'white' ? { white: first, black: second } : { white: second, black: first };
  const { game } = await playOut(Game.begin(), players, Number(values.seed) * 1000 + index);
  const winner = game.outcome?.winner;
  tally[!winner ? 'draws' : winner === side ? 'wins' : 'losses']++;
}
console.log(`${first.name} against ${second.name}: ${describeTally(tally)}`);
