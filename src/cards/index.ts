import type { CardDef } from '../model/card.js';
import { allEffects } from '../model/walk.js';
import { artifacts } from './decks/artifacts.js';
import { goblins } from './decks/goblins.js';
import { hydra } from './decks/hydra.js';
import { lich } from './decks/lich.js';
import { minotaurs } from './decks/minotaurs.js';
import { undead } from './decks/undead.js';
import { wilds } from './decks/wilds.js';
import { xenagos } from './decks/xenagos.js';
import { zombies } from './decks/zombies.js';
import type { BuiltInDeck } from './dsl/decks.js';
import { ARTIFACT_CARDS, ARTIFACT_TOKENS } from './library/artifacts.js';
import { GOBLIN_CARDS } from './library/goblins.js';
import { LICH_CARDS } from './library/lich.js';
import { goblin, zombie, zombieGiant } from './library/tokens.js';
import { WILDS_CARDS } from './library/wilds.js';
import { ZOMBIE_CARDS } from './library/zombies.js';

export type { BuiltInDeck };

export const BUILT_IN_DECKS: readonly BuiltInDeck[] = [
  zombies,
  artifacts,
  goblins,
  undead,
  lich,
  wilds,
  hydra,
  minotaurs,
  xenagos,
];

/** Every card that is not a token. */
export const BUILT_IN_CARDS: readonly CardDef[] = [
  ...ZOMBIE_CARDS,
  ...ARTIFACT_CARDS,
  ...GOBLIN_CARDS,
  ...LICH_CARDS,
  ...WILDS_CARDS,
];

/** They are kept apart from the others, since a list or a player who gives one of these names means the ordinary card. */
export const CHALLENGE_CARDS: readonly CardDef[] = [
  ...new Set(BUILT_IN_DECKS.flatMap((deck) => deck.list(1).flatMap(({ card }) => (card.challenge ? [card] : [])))),
];

export function tokensMadeBy({ abilities }: CardDef): CardDef[] {
  const effects = abilities.flatMap((ability) => ('effects' in ability ? allEffects(ability.effects) : []));
  return effects.flatMap((effect) => (effect.do === 'create' ? [effect.token] : []));
}

/** Where two share a name, the first is the one that the bare name means. */
export const BUILT_IN_TOKENS: readonly CardDef[] = [
  ...new Set([zombie, zombieGiant, goblin, ...ARTIFACT_TOKENS, ...BUILT_IN_CARDS.flatMap(tokensMadeBy)]),
];

const BY_NAME = new Map(
  [...BUILT_IN_CARDS, ...BUILT_IN_TOKENS].reverse().map((card) => [card.name.toLowerCase(), card]),
);

/** By exact name, in any letter case. A name that is both a card and a token is the card. */
export function findBuiltInCard(name: string): CardDef | undefined {
  return BY_NAME.get(name.toLowerCase());
}

export function findBuiltInDeck(name: string): BuiltInDeck | undefined {
  return BUILT_IN_DECKS.find((deck) => deck.name === name.toLowerCase());
}
