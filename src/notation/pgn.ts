import { DokuzTasError, quote } from '../rules/error.ts';
import type { Game } from '../rules/game.ts';
import { startPosition } from '../rules/position.ts';
import type { VariantName } from '../rules/vocabulary.ts';
import { makeFen } from './fen.ts';
import { makeTurn } from './turn.ts';

type Tags = Record<string, string>;

const VARIANT_TAGS: Record<VariantName, string> = {
  nine: "Nine Men's Morris",
  twelve: "Twelve Men's Morris",
  lasker: 'Lasker Morris',
};

const ROSTER: Tags = { Event: '?', Site: '?', Date: '????.??.??', Round: '?', White: '?', Black: '?' };

/** A game as PGN that Sanmill reads. The tags for its rules, start and result come from the game itself. */
export function makePgn(game: Game, tags: Tags = {}): string {
  const header = Object.entries({ ...ROSTER, ...tags, ...tagsOf(game) }).map(makeTag);
  return `${header.join('\n')}\n\n${makeMoveText(game)}\n`;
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

function makeTag([name, value]: [string, string]): string {
  if (!/^[A-Za-z]\w*$/.test(name)) {
    throw new DokuzTasError('bad-tag', `a tag's name is letters, digits and _, not ${quote(name)}`);
  }
  return `[${name} "${value.replace(/\p{Cc}+/gu, ' ').replace(/["\\]/g, '\\$&')}"]`;
}

function makeMoveText(game: Game): string {
  const skipped = game.start.mover === 'black' ? 1 : 0;
  const words = game.turns.map((turn, index) => {
    const ply = index + skipped;
    if (ply % 2 === 0) return `\n${ply / 2 + 1}. ${makeTurn(turn)}`;
    return `${index === 0 ? '1...' : ''} ${makeTurn(turn)}`;
  });
  return `${words.join('')} ${game.result}`.trimStart();
}
