import { readAmount, readChoice, readOptions, TEXT } from '../../src/cli/command.ts';
import { readTableSet } from '../../src/cli/table-set.ts';
import { makePosition } from '../../src/notation/position.ts';
import { makeTurn } from '../../src/notation/turn.ts';
import { positionAfter, stonesLeft } from '../../src/rules/position.ts';
import { pick, type Random, seededRandom } from '../../src/rules/random.ts';
import { type Position, SIDES } from '../../src/rules/vocabulary.ts';
import { makeValue, Oracle } from '../../src/solver/oracle.ts';
import { randomOpenings } from '../match/openings.ts';
import { bestTurns } from '../match/perfect.ts';
import { runScript } from '../script.ts';
import { clubGame } from './club-games.ts';

const HELP = `Usage: npm run sets -- KIND --dir TABLES [--count N] [--seed N] [--no-flying]

Prints a set to measure a player on:
  choices    positions that are not lost, in which some turn gives the result away; a third from each phase
  openings   random openings of four turns that are still drawn
  wins       positions after placing that perfect play wins with at most 30 turns between captures; a third
             each with a longest stretch of 1 to 10, 11 to 20 and 21 to 30 turns`;

const LONGEST_STRETCH = 30;

/** Takes at most one position a game for each group, until all groups are equally full. */
function gather(
  oracle: Oracle,
  count: number,
  random: Random,
  groupOf: (position: Position) => number,
): Position[] {
  const groups = [0, 1, 2].map(() => new Map<string, Position>());
  const isFull = (group: number) => groups[group].size >= Math.floor((count + group) / 3);
  while (groups.some((_, group) => !isFull(group))) {
    const { history } = clubGame(oracle.rules, random);
    const grouped = history.flatMap(({ position, outcome }) =>
      outcome ? [] : { position, group: groupOf(position) },
    );
    groups.forEach((found, group) => {
      const choices = grouped.filter((choice) => choice.group === group);
      if (isFull(group) || choices.length === 0) return;
      const { position } = pick(random, choices);
      found.set(makePosition(position), position);
    });
  }
  return groups.flatMap((found) => [...found.values()]);
}

const PHASES = ['placing', 'sliding', 'flying'];

/** Without flying, the last group still holds the positions in which a side has three stones. */
function phaseIndex(position: Position): number {
  if (position.hand.white + position.hand.black > 0) return 0;
  return SIDES.some((side) => stonesLeft(position, side) === 3) ? 2 : 1;
}

function choices(oracle: Oracle, count: number, random: Random): string[] {
  const matters = (position: Position) =>
    new Set(oracle.valueTurns(position).map(({ verdict }) => verdict)).size > 1;
  const rows = gather(oracle, count, random, (position) =>
    matters(position) ? phaseIndex(position) : -1,
  ).map((position) => {
    const values = oracle.valueTurns(position).map((value) => `${makeTurn(value.turn)}=${makeValue(value)}`);
    return [makePosition(position), PHASES[phaseIndex(position)], values.join(' ')].join('\t');
  });
  return ['position\tphase\tvalues', ...rows];
}

function longestStretch(oracle: Oracle, start: Position): number {
  let longest = 0;
  for (let position = start; longest <= LONGEST_STRETCH; ) {
    const [best] = bestTurns(oracle, position);
    if (!best) break;
    longest = Math.max(longest, best.distance ?? 0);
    position = positionAfter(position, best.turn);
  }
  return longest;
}

function wins(oracle: Oracle, count: number, random: Random): string[] {
  const groupOf = (position: Position) => {
    // Following a win to its end is slow, so only some are tried.
    if (phaseIndex(position) === 0 || random() < 0.9 || oracle.valueOf(position).verdict < 1) return -1;
    return Math.floor((longestStretch(oracle, position) - 1) / 10);
  };
  return gather(oracle, count, random, groupOf).map((position) => makePosition(position));
}

function openings(oracle: Oracle, count: number, random: Random): string[] {
  const drawn = randomOpenings(oracle.rules, 20 * count, 4, Math.floor(random() * 2 ** 31)).filter(
    ({ position }) => oracle.valueOf(position).verdict === 0,
  );
  return drawn.slice(0, count).map(({ turns }) => turns.map(makeTurn).join(' '));
}

await runScript('sets', HELP, (args) => {
  const { values, rules, operands } = readOptions(args, { dir: TEXT, count: TEXT, seed: TEXT }, ['KIND']);
  const kind = readChoice('KIND', operands[0], ['choices', 'openings', 'wins']);
  const oracle = new Oracle(readTableSet(values.dir, rules));
  const random = seededRandom(readAmount('--seed', values.seed, 0) ?? 1);
  console.log(
    { choices, openings, wins }[kind](oracle, readAmount('--count', values.count) ?? 300, random).join('\n'),
  );
});
