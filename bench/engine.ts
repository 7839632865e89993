// How the cost of a move grows with the board, in the engine alone and with saving and drawing the panel.
import { openHorde } from '../dist/commands/index.js';
import { findBuiltInCard } from '../dist/src/cards/index.js';
import { applyMove } from '../dist/src/engine/index.js';
import { findRuleSet, startGame } from '../dist/src/rulesets/index.js';
import { reportRatio } from './support/figures.js';

const LORDS = ['Death Baron', 'Undead Warchief', 'Diregraf Captain', 'Lord of the Accursed'];
const LIFE = 1_000_000_000;
const deck = { name: 'bench', entries: [{ card: findBuiltInCard('Walking Corpse'), count: 2000 }] };

function board(creatures: number, lords: number): [string, number][] {
  const each = Array.from({ length: lords }, (_, index): [string, number] => [LORDS[index % LORDS.length], 1]);
  return [['Zombie', creatures - lords], ...each];
}

/** Each returns a function that plays one round of four moves, and leaves as many creatures as it found. */
function inEngine(creatures: number, lords: number) {
  const { game } = startGame(findRuleSet('classic'), {
    players: 4,
    seed: 1,
    deck,
    life: LIFE,
    setupTurns: 1,
    findCard: findBuiltInCard,
  });
  for (const [name, count] of board(creatures, lords))
    applyMove(game, { type: 'fix-add', card: findBuiltInCard(name), count });
  const round = [
    { type: 'damage', amount: 1 },
    { type: 'next' },
    { type: 'block', attacker: 'Walking Corpse', killed: 1 },
    { type: 'take' },
  ];
  game.state.zones.library.length = 100;
  return () => round.forEach((move) => applyMove(game, move));
}

function atTable(creatures: number, lords: number) {
  const horde = openHorde({ databasePath: ':memory:', deck });
  let interaction = 0;
  function run(command: string, options = {}) {
    const caller = {
      channel: '1',
      user: { id: '1', name: 'Ann' },
      manageMessages: false,
      interaction: String(interaction++),
    };
    const reply = horde.run(caller, { command, options });
    if (reply.kind !== 'panel') throw new Error(`${command} was not played: ${reply.text}`);
  }
  run('start', { players: 4, seed: 1, life: LIFE, setup_turns: 1, library: 100 });
  for (const [card, count] of board(creatures, lords)) run('fix', { do: 'add', card, count });
  return () => {
    run('damage', { amount: '1' });
    run('next');
    run('block', { attacker: 'Walking Corpse', killed: 1 });
    run('take');
  };
}

for (const [where, make] of Object.entries({ 'in the engine': inEngine, 'saved and drawn': atTable })) {
  const samples: number[][] = [[], []];
  for (let game = 0; game < 6; game++) {
    const rounds = [make(1000, 20), make(100, 2)];
    for (let count = 0; count < 40; count++) {
      for (const [size, round] of rounds.entries()) {
        const began = performance.now();
        round();
        if (game > 0) samples[size].push((performance.now() - began) / 4);
      }
    }
  }
  reportRatio(`1,000 creatures and 20 lords against 100 and 2, ${where}`, samples[0], samples[1], 15);
}
