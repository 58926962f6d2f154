// Games as people might type them, by chance.

import type { Game } from '../rules/game.ts';
import { pick, type Random } from '../rules/random.ts';
import { POINTS, type Turn } from '../rules/vocabulary.ts';

const NUMBERS = ['N. ', 'N.', 'N) ', 'N-) ', 'N. hamle: ', 'Move N: ', 'Zug N: ', 'N\t', '(N) ', '', '', ''];
const PLACEMENTS = ['T', 'T', 'T', 'T', 'Place to T', 'setzt auf T', "T'ye koy"];
const SLIDES = ['F-T', 'F-T', 'F–T', 'FT', 'F -> T', 'F to T', 'F nach T', "F'den T'ye"];
const CAPTURES = ['xX', 'xX', ' xX', '×X', '-/xX', ' (xX)', ', take X', ' schlägt X', ", X'yi al"];
const BETWEEN_SIDES = [' ', ' ', ', ', '\t', ' / ', ' - '];
const MARKS = ['!', '?!', ' +=', ' +-', ' $3', ' {iyi; g7 de olurdu}', ' (nice)'];
const SIDES = [
  ['Beyaz: ', 'Siyah: '],
  ['White ', 'Black '],
  ['Ada: ', 'Can: '],
  ['W: ', 'B: '],
];
const HEADERS = ['No;Siyah Oyuncu;Beyaz Oyuncu', 'Zug;Schwarz;Weiß', '#;Black (Can);White (Ada)'];

/** P stands for any point. */
const SENTENCES =
  `P would have been stronger here|P daha iyi olurdu|P wäre besser gewesen|better was P|belki P|warum nicht P?
P or P was the idea|P P ile kazanırdı|P-P droht|P'ye dikkat|P! wins at once|P, I think, was better|Table P|Masa: P|Play P
White threatens P|Siyah P oynamalıydı|Maç skoru şimdi 1-0|I lead 1-0|0-1 lag ich gestern zurück|güzel oyun|good game|danke
Salı turnuvası (final|Vereinsabend 25.12.2026|what a move :)|Sent from my phone|1. masa|Ada ile Can|2 hours|==========`.split(
    /[|\n]/,
  );

export function typedRecord(game: Game, random: Random, { prose }: { prose: boolean }): string {
  const [placement, slide, capture] = [PLACEMENTS, SLIDES, CAPTURES].map((forms) => pick(random, forms));
  const spell = ({ from, to, take }: Turn) =>
    ((from ? slide : placement) + (take ? capture : ''))
      .replace(/(ye|koy)(?=[x×-])/, '$1 ')
      .replace(/[FTX]/g, (part) => `${{ F: from, T: to, X: take }[part]}`);
  const turns = game.turns.map((turn) => spell(turn) + (random() < 0.05 ? pick(random, MARKS) : ''));
  const lines = pick(random, [inRows, inRows, inRows, inRows, inRowsWithSides, inTable, inSideRows])(
    turns,
    random,
  );
  const sentence = () => pick(random, SENTENCES).replace(/P(?!l)/g, () => pick(random, POINTS));
  for (let left = prose ? 1 + Math.floor(random() * 2) : 0; left > 0; left--) {
    const place = pick(random, [0, lines.length, Math.floor(random() * lines.length)]);
    if (place > 0 && random() < 0.5)
      lines[place - 1] += pick(random, [' ', ' ', ' - ', '; ', ' ; ', ', ']) + sentence();
    else lines.splice(place, 0, sentence());
  }
  return lines.join(pick(random, ['\n', '\r\n', '\n\n']));
}

function pairsOf(turns: string[]): string[][] {
  return turns.flatMap((_, index) => (index % 2 ? [] : [turns.slice(index, index + 2)]));
}

function inRows(turns: string[], random: Random): string[] {
  const [number, between] = [pick(random, NUMBERS), pick(random, BETWEEN_SIDES)];
  const rows = pairsOf(turns).map((pair, index) => number.replace('N', `${index + 1}`) + pair.join(between));
  return random() < 0.2 && /^(?:N[.)] ?)?$/.test(number) ? [rows.join(pick(random, [' ', '; ']))] : rows;
}

function inRowsWithSides(turns: string[], random: Random): string[] {
  const labels = pick(random, SIDES);
  return turns.map((turn, index) => labels[index % 2] + turn);
}

function inTable(turns: string[], random: Random): string[] {
  const rows = pairsOf(turns).map(([white, black = ''], index) => `${index + 1};"${black}";"${white}"`);
  return [pick(random, HEADERS), ...rows];
}

function inSideRows(turns: string[], random: Random): string[] {
  return pick(random, SIDES).map(
    (label, side) => label + turns.filter((_, index) => index % 2 === side).join(' '),
  );
}

const SPLINTERS = [
  ...'(){}[]";:\n\t -x*.1?',
  '1-0',
  '1.',
  '...',
  'd6',
  ' Siyah: ',
  '\nOyun 2\n',
  '#moves=d6',
  '{"turns":',
];

/** With a few pieces cut out, doubled, moved or put in. */
export function mutated(text: string, random: Random): string {
  let result = text;
  for (let left = 1 + Math.floor(random() * 4); left > 0; left--) {
    const [start, other] = [random(), random()].map((share) => Math.floor(share * result.length));
    const end = start + Math.floor(random() ** 3 * 40);
    const middle = pick(random, [
      '',
      result.slice(start, end).repeat(2),
      result.slice(other, other + 20),
      pick(random, SPLINTERS),
    ]);
    result = result.slice(0, start) + middle + result.slice(end);
  }
  return result;
}
