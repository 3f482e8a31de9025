// Rates each club in clubs.json game by game, with openskill's defaults, and writes each player's mean skill.

import { readFileSync, writeFileSync } from 'node:fs';
import process from 'node:process';
import { rate, rating } from 'openskill';

/**
 * @param {{players: number[], totals: number[]}[]} games
 * @returns {number[]}
 */
function rateClub(games) {
  const ratings = Array.from({ length: Number(process.argv[2]) }, () => rating());
  for (const { players, totals } of games) {
    const rank = totals.map((total) => totals.filter((other) => other > total).length);
    const after = rate(
      players.map((player) => [ratings[player]]),
      { rank },
    );
    players.forEach((player, seat) => (ratings[player] = after[seat][0]));
  }
  return ratings.map(({ mu }) => mu);
}

writeFileSync(
  'ratings.json',
  JSON.stringify(JSON.parse(readFileSync('clubs.json', 'utf8')).map(rateClub)),
);
