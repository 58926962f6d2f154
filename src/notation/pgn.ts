import { DokuzTasError, quote } from '../rules/error.ts';
import type { Game } from '../rules/game.ts';
import { startPosition } from '../rules/position.ts';
import { isOneOf, REASONS, type VariantName } from '../rules/vocabulary.ts';
import { makeFen } from './fen.ts';
import { plainText } from './plain-text.ts';
import { makeTurn } from './turn.ts';

export type Tags = Readonly<Record<string, string>>;

export interface Comment {
  /** How many turns stand before it. */
  readonly afterTurn: number;
  readonly text: string;
}

const VARIANT_TAGS: Record<VariantName, string> = {
  nine: "Nine Men's Morris",
  twelve: "Twelve Men's Morris",
  lasker: 'Lasker Morris',
};

const ROSTER: Tags = { Event: '?', Site: '?', Date: '????.??.??', Round: '?', White: '?', Black: '?' };

const FROM_THE_GAME = /^(?:result|variant|flying|drawlimit|fen|setup|plycount)$/i;

/** A game as PGN that Sanmill reads. The tags for its rules, start and result come from the game itself. */
export function makePgn(game: Game, tags: Tags = {}, comments: readonly Comment[] = []): string {
  const header = Object.entries({ ...ROSTER, ...tagsOf(game), ...freeTags(game, tags) }).map(makeTag);
  return `${header.join('\n')}\n\n${makeMoveText(game, comments)}\n`;
}

function tagsOf({ rules, start, result, outcome }: Game): Tags {
  const fen = makeFen(start);
  return {
    Result: result,
    Variant: VARIANT_TAGS[rules.variant],
    Flying: rules.flying ? 'on' : 'off',
    DrawLimit: String(rules.drawLimit),
    ...(outcome && { Termination: outcome.reason }),
    ...(fen !== makeFen(startPosition(rules)) && { FEN: fen, SetUp: '1' }),
  };
}

function freeTags({ outcome }: Game, tags: Tags): Tags {
  const offTheBoard = outcome?.reason === 'resigned' || outcome?.reason === 'agreed';
  const free = Object.entries(tags).filter(([name, value]) =>
    // "Time forfeit" says more than the resignation that stands in for it.
    /^termination$/i.test(name) ? offTheBoard && !isOneOf(REASONS, value) : !FROM_THE_GAME.test(name),
  );
  // Under exactly this site's name, Sanmill would expect numbered points.
  return { ...Object.fromEntries(free), ...(tags.Site === 'PlayOK' && { Site: 'PlayOK.com' }) };
}

function makeTag([name, value]: [string, string]): string {
  if (!/^[A-Za-z]\w*$/.test(name)) {
    throw new DokuzTasError('bad-tag', `a tag's name is letters, digits and _, not ${quote(name)}`);
  }
  return `[${name} "${plainText(String(value)).replace(/["\\]/g, '\\$&')}"]`;
}

function makeMoveText(game: Game, comments: readonly Comment[]): string {
  const remarks = new Map<number, string>();
  for (const { afterTurn, text } of comments) {
    const safe = plainText(text).trim().replaceAll('{', '(').replaceAll('}', ')');
    remarks.set(afterTurn, `${remarks.get(afterTurn) ?? ''} {${safe}}`);
  }
  const skipped = game.start.mover === 'black' ? 1 : 0;
  const words = game.turns.map((turn, index) => {
    const ply = index + skipped;
    const number = Math.floor(ply / 2) + 1;
    const resumed = index === 0 || remarks.has(index) ? ` ${number}...` : '';
    return `${ply % 2 === 0 ? `\n${number}.` : resumed} ${makeTurn(turn)}${remarks.get(index + 1) ?? ''}`;
  });
  return `${remarks.get(0) ?? ''}${words.join('')} ${game.result}`.trimStart();
}
