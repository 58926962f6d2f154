import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseLink } from '../../notation/link.ts';
import { Game } from '../../rules/game.ts';
import { anyGame } from '../../testing/games.ts';
import { freshMatch } from '../play/match.ts';
import { tr } from '../texts/tr.ts';
import { fileNameOf, fragmentOf, recordOf } from './share.ts';

test('a link opens the game that it was made from', () => {
  const opensEqual = (played, setUp) => {
    const game = setUp ? Game.begin(played.rules, played.position) : played;
    const { rules, start, turns } = parseLink(fragmentOf(game)).game;
    expect([rules, start, turns]).toEqual([game.rules, game.start, game.turns]);
  };
  fc.assert(fc.property(anyGame, fc.boolean(), opensEqual), { seed: 9 });
});

test("a record names the local day and the computer's side", () => {
  const day = new Date(2027, 0, 5, 23, 30);
  const record = recordOf(freshMatch({}, 'hard', 'black'), tr, day);
  expect(record).toContain('[Date "2027.01.05"]\n[Round "?"]\n[White "Bilgisayar (Zor)"]\n[Black "?"]');
  expect(fileNameOf(day)).toBe('dokuz-tas-2027-01-05.pgn');
});
