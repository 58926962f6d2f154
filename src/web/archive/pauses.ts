const GAMES_BETWEEN_PAUSES = 50;

/** Replaying thousands of games takes seconds, and the page must go on answering. */
export async function withPauses<Game>(games: readonly Game[], replay: (game: Game) => void): Promise<void> {
  for (const [index, game] of games.entries()) {
    if ((index + 1) % GAMES_BETWEEN_PAUSES === 0) await new Promise((resume) => setTimeout(resume));
    replay(game);
  }
}
