import { gridOf } from '../rules/points.ts';
import { stoneAt } from '../rules/position.ts';
import { boardOf } from '../rules/variants.ts';
import type { Point, Position, Rules, Side, Turn } from '../rules/vocabulary.ts';

// A terminal's cell is about twice as high as it is wide.
const COLUMN_WIDTH = 4;
const ROW_HEIGHT = 2;
const MARGIN = 3;

const LETTERS = { white: 'W', black: 'B' } as const;
const COLOURS = { white: '\x1b[1;30;47m', black: '\x1b[1;97;44m' } as const;
const PLAIN = '\x1b[0m';

type Cell = [x: number, y: number];

function cellOf(point: Point, size: number): Cell {
  const { column, row } = gridOf(point, size);
  return [MARGIN + column * COLUMN_WIDTH, row * ROW_HEIGHT];
}

function drawLine(cells: string[][], [x, y]: Cell, [endX, endY]: Cell): void {
  const [across, down] = [endX - x, endY - y];
  const stroke = down === 0 ? '─' : across === 0 ? '│' : across * down > 0 ? '\\' : '/';
  const steps = Math.abs(down || across);
  for (let step = 1; step < steps; step++)
    cells[y + (down * step) / steps][x + (across * step) / steps] = stroke;
}

/** Letters tell the sides apart, so colour is only a help. The stone that moved last stands in brackets. */
export function drawBoard(rules: Rules, position: Position, lastTurn: Turn | null, colour = false): string {
  const { lines, points, size, files: letters } = boardOf(rules);
  const [width, height] = [MARGIN + (size - 1) * COLUMN_WIDTH, (size - 1) * ROW_HEIGHT];
  const cells = Array.from({ length: height + 1 }, () => Array<string>(width + 2).fill(' '));
  for (const [first, , last] of lines) drawLine(cells, cellOf(first, size), cellOf(last, size));
  for (const point of points) {
    const [x, y] = cellOf(point, size);
    const side = stoneAt(position, point);
    cells[y][0] = point[1];
    cells[y][x] = '·';
    if (!side) continue;
    const [left, right] = point === lastTurn?.to ? '()' : '  ';
    const stone = `${left}${LETTERS[side]}${right}`;
    cells[y].splice(x - 1, 3, '', colour ? `${COLOURS[side]}${stone}${PLAIN}` : stone, '');
  }
  const files = ' '.repeat(MARGIN) + [...letters].join(' '.repeat(COLUMN_WIDTH - 1));
  const rows = [...cells.map((row) => row.join('').trimEnd()), files];
  const { white, black } = position.hand;
  if (white + black > 0) rows.push(`In hand: White ${white}, Black ${black}`);
  return rows.join('\n');
}

export function nameOf(side: Side): string {
  return side === 'white' ? 'White' : 'Black';
}
