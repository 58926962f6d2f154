import { expect, test } from 'vitest';
import { parsePosition } from '../notation/position.ts';
import { parseTurn } from '../notation/turn.ts';
import { pointsOf } from './points.ts';
import {
  blockedBy,
  closedBy,
  forkBy,
  openMills,
  reopenedBy,
  runningMillBy,
  shutInBy,
  threatsOf,
} from './tactics.ts';
import { faultOf } from './turns.ts';
import { STANDARD_RULES as RULES } from './variants.ts';

const tactics = { blockedBy, closedBy, forkBy, reopenedBy, runningMillBy, shutInBy };
const named = (set) => pointsOf(set).sort().join(' ');

test.each([
  ['closedBy', 'WW....../B......./....B... w 7 7', 'g7xb6', 'a7 d7 g7'],
  ['closedBy', 'WW....../B......./....B... w 7 7', 'g1', ''],
  ['blockedBy', 'BB....../.....W../W....... w 7 7', 'g7', 'a7 d7 g7'],
  ['blockedBy', 'BB....../.....W../W....... w 7 7', 'g4', ''],
  ['forkBy', 'W...W.../......../B...B... w 7 7', 'g7', 'a7 d7 g1 g4 g7'],
  ['forkBy', 'W...W.../......../B...B... w 7 7', 'd7', ''],
  // Two threats, but Black closes a mill and takes the stone that both need.
  ['forkBy', 'W...W.../......../BB...... w 7 7', 'g7', ''],
  // The two threats were there before.
  ['forkBy', 'W.W.W.../.B....../B...B... w 6 6', 'd2', ''],
  ['reopenedBy', 'WWW...../......W./B.B.B.B. w 0 0', 'd7-d6', 'a7 d7 g7'],
  ['reopenedBy', 'WW....../..W...W./B.B.B.B. w 0 0', 'd7-d6', ''],
  ['runningMillBy', 'WWW...../W..W..../B.B.B.B. w 0 0', 'f4-f6', 'a7 b6 d6 d7 f6 g7'],
  ['runningMillBy', 'WWW...../W..W..../B.B.B.B. w 0 0', 'f4-f2', ''],
  ['shutInBy', 'BBWWB.WB/.W...W.W/........ w 0 0', 'd2-d1', 'g1'],
  // Three stones fly, so none of them is shut in.
  ['shutInBy', 'BBWW..WB/.W...W.W/........ w 0 0', 'd2-d1', ''],
])('%s in %s after %s is "%s"', (tactic, text, turnText, points) => {
  const [position, turn] = [parsePosition(text), parseTurn(turnText)];
  expect(faultOf(RULES, position, turn)).toBeNull();
  expect(named(tactics[tactic](RULES, position, turn))).toBe(points);
});

test('a threat needs a stone that can reach the point, whoever is to move', () => {
  const placing = parsePosition('WW....../....W.W./B.B.B.B. b 1 1');
  expect(named(threatsOf(RULES, placing, 'white'))).toBe('d2 g7');
  expect(named(openMills(RULES, placing, 'white'))).toBe('a7 b2 d2 d7 f2 g7');
  expect(threatsOf(RULES, { ...placing, hand: { white: 0, black: 0 } }, 'white')).toBe(0);
});
