const turnsOf = (text) => text.trim().split(/\s+/);

/** White wins through all three phases. */
export const WHITE_WINS = turnsOf(`
  a1 d7 b2 f4 a7 e3 a4xd7 g1 c3 d5 b4 b6 c4xb6 f2 b6xf2 e5 c5xe5 d3 a1-d1 e3-e4 d1-a1xf4 d3-d2
  b6-d6 d2-d3 d6-b6xg1 d5-g1 b6-d6 d3-d7 d6-b6xg1`);

/** White has no move once the stones are placed. */
export const WHITE_IS_BLOCKED = turnsOf('c4 a1 c5 b4 d1 c3 e4 d2 e5 d5 f2 d7 f4 e3 g1 f6 g7 g4');

export const REPETITION = turnsOf(`
  b4 d2 d6 f4 b6 d7 f6xf4 b2 f2 f4 g4 d3 d1 a7 g7 g1 e3 d5 e3-e4 a7-a4 e4-e3 a4-a7 e3-e4 a7-a4 e4-e3 a4-a7`);

export function link(turns, opponent = 'human') {
  return `#moves=${turns.join(',')}&opponent=${opponent}`;
}

/** A stored value whose game, against the easy level, will count. */
export function storedGame(turns, changes = {}) {
  const rules = { variant: 'nine', flying: true, drawLimit: 50 };
  const game = { id: 'test', rules, start: null, turns, undone: [], open: null, ending: null };
  const players = { opponent: 'easy', side: 'white', linked: false, scoring: 'due' };
  return JSON.stringify({ version: 1, game: { ...game, ...players, ...changes } });
}
