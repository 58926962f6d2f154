import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { makePosition, parsePosition } from '../../src/notation/position.ts';
import { makeTurn, parseTurn } from '../../src/notation/turn.ts';
import { DokuzTasError } from '../../src/rules/error.ts';
import { Game } from '../../src/rules/game.ts';
import { writeWhole } from '../checkpoint.ts';
import type { MatchGame } from './match.ts';
import { matchPgn } from './report.ts';

/** All that makes one match differ from another. The number of games is not part of it, so a match can grow. */
export interface MatchSettings {
  readonly names: readonly string[];
  readonly [setting: string]: unknown;
}

const SETTINGS = 'match.json';
const GAME_FILE = /^game-\d+\.json$/;

/** A match on disk. Each game is a file of its own, so processes can share the folder and be killed at any time. */
export class MatchFolder {
  readonly settings: MatchSettings;
  private readonly path: string;

  /** Given settings, it begins that match, or checks that the folder holds no other. */
  constructor(path: string, settings?: MatchSettings) {
    this.path = path;
    if (!existsSync(join(path, SETTINGS))) {
      if (!settings) throw new DokuzTasError('no-match', `${path} holds no match`);
      mkdirSync(path, { recursive: true });
      this.write(SETTINGS, JSON.stringify(settings));
    }
    this.settings = JSON.parse(this.read(SETTINGS));
    const differing = Object.entries(settings ?? {})
      .filter(([name, value]) => JSON.stringify(value) !== JSON.stringify(this.settings[name]))
      .map(([name]) => name);
    if (differing.length > 0) {
      throw new DokuzTasError(
        'other-match',
        `${path} holds another match, which differs in: ${differing.join(', ')}`,
      );
    }
  }

  save({ game, ...rest }: MatchGame): void {
    const start = makePosition(game.start, { withCount: true });
    const stored = { ...rest, rules: game.rules, start, turns: game.turns.map(makeTurn) };
    this.write(`game-${rest.index + 1}.json`, JSON.stringify(stored));
  }

  games(): MatchGame[] {
    return readdirSync(this.path)
      .filter((name) => GAME_FILE.test(name))
      .map((name): MatchGame => {
        const { rules, start, turns, ...rest } = JSON.parse(this.read(name));
        const begun = Game.begin(rules, parsePosition(start));
        return {
          ...rest,
          game: turns.reduce((game: Game, turn: string) => game.play(parseTurn(turn)), begun),
        };
      })
      .sort((a, b) => a.index - b.index);
  }

  /** All games so far, of every process, after writing them to `games.pgn`. */
  sum(): MatchGame[] {
    const games = this.games();
    this.write('games.pgn', matchPgn(this.settings.names, games));
    return games;
  }

  private read(name: string): string {
    return readFileSync(join(this.path, name), 'utf8');
  }

  private write(name: string, text: string): void {
    writeWhole(join(this.path, name), text);
  }
}
