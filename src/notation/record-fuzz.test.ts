import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Game } from '../rules/game.ts';
import { anyGame, anyRules } from '../testing/games.ts';
import { makePgn } from './pgn.ts';
import { plainText } from './plain-text.ts';
import { parseRecords } from './record.ts';
import { RecordError } from './record-error.ts';
import { makeTurn } from './turn.ts';

const essence = ({ rules, start, turns, outcome }) => ({ rules, start, turns, outcome });
const signs = fc.constantFrom(...'"\\[]{}();%\n\r\t “”*.-x/,ı\u2028', 'd6', '1-0', '[FEN "');
const anyText = fc.oneof(fc.string({ unit: 'grapheme' }), fc.string({ unit: signs }));

function readOrRefuse(input) {
  try {
    return parseRecords(input);
  } catch (error) {
    if (error instanceof RecordError) return [];
    throw error;
  }
}

/** Also games from a set-up position, and games that ended off the board. */
const anyWholeGame = fc.tuple(anyGame, fc.nat(30), fc.nat(3)).map(([whole, cut, ending]) => {
  const from = cut % 2 ? 0 : Math.min(cut / 2, whole.turnCount);
  const begun = Game.begin(whole.rules, whole.history[from].position);
  const game = whole.turns.slice(from).reduce((before, turn) => before.play(turn), begun);
  if (game.outcome) return game;
  return [game, game.resign('white'), game.resign('black'), game.agreeDraw()][ending];
});

test('what we write is read back equal, whatever the default rules', () => {
  const readsBack = (game, name, defaults) => {
    const written = makePgn(game, { White: name });
    const [record, ...others] = parseRecords(written, defaults);
    expect([essence(record.game), others, record.notes]).toEqual([essence(game), [], []]);
    expect(record.tags.White).toBe(plainText(name));
    expect(makePgn(record.game, record.tags)).toBe(written);
  };
  fc.assert(fc.property(anyWholeGame, anyText, anyRules, readsBack), {
    seed: 9,
    numRuns: 200,
  });
});

test('any bytes and any jumble of signs are read or refused', () => {
  const pieces = fc.constantFrom(
    ...'d6 f4 b6 f6 xd2 d6-d5 1. 2. 1... 5 14 6x20 x3 1-0 * ½ White Black No oyun : [Event "a"] [Variant'.split(
      ' ',
    ),
    'WW.W..../BB.B..../........ w 0 0',
    '********/OO@*@**O/******** w p r 3 6 2 7 1 0 0 0 0 0 0 0 3',
  );
  const jumble = fc.string({
    unit: fc.oneof(pieces, signs, fc.constantFrom(' ', '\n')),
    maxLength: 40,
    size: 'max',
  });
  const survives = (input) => readOrRefuse(input).every(({ game }) => game instanceof Game);
  fc.assert(fc.property(fc.oneof(fc.uint8Array(), jumble, jumble), survives), { seed: 9, numRuns: 3000 });
});

test('a numbered record that has lost a turn or a line before its last never loads', () => {
  const neverLoads = (game, place, wholeLine) => {
    const lines = Array.from({ length: Math.ceil(game.turnCount / 2) }, (_, row) => [
      `${row + 1}.`,
      ...game.turns.slice(row * 2, row * 2 + 2).map(makeTurn),
    ]);
    fc.pre(lines.length > 2);
    const row = (place >> 1) % (lines.length - 1);
    if (wholeLine) lines.splice(row, 1);
    else lines[row].splice(1 + (place % 2), 1);
    const text = lines.map((words) => words.join(' ')).join('\n');
    expect(readOrRefuse(`[Variant "${game.rules.variant}"]\n${text}`)).toEqual([]);
  };
  fc.assert(fc.property(anyGame, fc.nat(), fc.boolean(), neverLoads), { seed: 9 });
});

test('a bare list in which a turn has lost or doubled a character never loads', () => {
  const neverLoads = (game, place, doubled, separator) => {
    const words = game.turns.slice(0, 8).map(makeTurn);
    fc.pre(words.length > 3);
    const word = words[place % words.length];
    const at = (place >> 4) % word.length;
    fc.pre(word[at] !== '-');
    words[place % words.length] = word.slice(0, at) + word[at].repeat(doubled ? 2 : 0) + word.slice(at + 1);
    const text = words.join(separator);
    expect(readOrRefuse(text).length, text).toBe(0);
  };
  const separators = fc.constantFrom(' ', '\n', ', ', ';', '; ');
  fc.assert(fc.property(anyGame, fc.nat(), fc.boolean(), separators, neverLoads), { seed: 9, numRuns: 300 });
});
