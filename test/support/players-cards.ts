import { readdirSync, readFileSync } from 'node:fs';
import { asPlayers } from '../../src/decks/players-card.js';
import type { CardDef } from '../../src/model/card.js';
import { compileYours } from '../../src/oracle/index.js';
import { catalogue } from '../oracle/catalogue.js';
import { sharedDataPath } from './shared-data.js';

const card = (name: string, type_line: string, oracle_text: string, more: object = {}) =>
  compileYours({ name, mana_cost: '{1}{B}', colors: ['B'], type_line, oracle_text, ...more });
const creature = (name: string, text: string, size = '2') =>
  card(name, 'Creature — Cleric', text, { power: size, toughness: size });

/** One of each kind of card that a player may name. */
export const INVENTED_PLAYERS_CARDS: readonly CardDef[] = [
  card('Hush', 'Instant', 'Exile target nonblack creature. You gain 2 life.'),
  card('Jolt', 'Instant', 'Kicker {2}\n~ deals 2 damage to any target. If this spell was kicked, you gain 3 life.'),
  card('Blight', 'Sorcery', 'All nonartifact creatures get -X/-X until end of turn.', { mana_cost: '{X}{B}' }),
  card('Undertow', 'Instant', "Return target attacking creature to its owner's hand.\nOverload {5}{U}"),
  card('Fork in the Road', 'Instant', 'Choose one —\n• Destroy target Zombie.\n• Each opponent mills two cards.'),
  card('Gainsay Twice', 'Instant', 'Counter target spell. You gain 2 life.'),
  card('Muddle', 'Sorcery', 'Each opponent hums a tune.'),
  creature('Mourner', 'Whenever another creature dies, each opponent loses 1 life and you gain 2 life.'),
  creature('Greeter', 'Whenever another nontoken creature enters, you gain 2 life.'),
  creature('Heckler', 'Whenever you cast a sorcery spell, ~ deals 3 damage to each opponent.'),
  creature('Tyrant', 'Creatures your opponents control get -1/-2.', '5'),
  creature('Slinger', '{1}, {T}: ~ deals 2 damage to any target.'),
  creature('Butcher', '{2}, Sacrifice another creature: Each opponent sacrifices a creature.'),
  creature(
    'Jailer',
    'When ~ enters, exile target nontoken creature an opponent controls until ~ leaves the battlefield.',
  ),
  card(
    'Fetters',
    'Enchantment — Aura',
    "Enchant creature\nEnchanted creature can't attack or block.\nWhen ~ enters, you gain 1 life.",
  ),
  card('Thrall', 'Enchantment — Aura', 'Enchant nonartifact creature\nYou control enchanted creature.'),
  card('Tithe', 'Enchantment', 'At the beginning of your upkeep, each opponent loses 2 life and you gain 1 life.'),
  card('Sage', 'Legendary Planeswalker — Sage', '+1: You gain 3 life.\n−2: Destroy target tapped creature.', {
    loyalty: '3',
  }),
];

/** The nonland cards of the precons in the test data. */
export function preconCards(): CardDef[] {
  const lists = readdirSync(sharedDataPath('players', 'precons')).map((file) =>
    readFileSync(sharedDataPath('players', 'precons', file), 'utf8'),
  );
  const names = new Set(lists.flatMap((list) => list.split('\n').map((line) => line.replace(/^\d+ /, '').trim())));
  return catalogue()
    .filter(({ name, layout }) => names.has(name) && layout !== 'token')
    .map((printed) => asPlayers(printed))
    .filter(({ types }) => !types.includes('land'));
}
