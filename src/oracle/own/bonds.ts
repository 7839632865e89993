import { isPermanentCard, type CardDef } from '../../model/card.js';
import { abilityMatters, goesOnMattering, readsItsCounters, readsItsSize } from '../../model/relevance.js';
import { piecesOf } from '../../model/walk.js';
import { AMPLIFIERS } from './keywords.js';

/** What binds text that would be its player's own business to the part of its card that matters. */
export interface Bonds {
  /** Text with one of these words is not their own business. */
  readonly ties: readonly string[];
  /** Such a clause changes what the bot keeps of the card, so an ability that the bot runs cannot leave it out. */
  readonly kept: readonly RegExp[];
}

export const LOOSE: Bonds = { ties: [], kept: [] };

const TIES = [...AMPLIFIERS, 'exiled'];
const AURA_TIES = [...TIES, 'enchant', 'enchanted', 'umbra', 'totem'];
const COUNTER_TIES = 'counter counters adapt monstrosity devour graft sunburst amplify renown'.split(' ');

const COMES_BACK = /\bdies, [^.]*return (it|this card) to the battlefield/;
const MOVES = /(\b(shuffle|return|exile|sacrifice|put) ~|^(shuffle|return|exile|sacrifice) it)(?! from|\S)/;
const GROWS = /(~|^it) (gets|has base|becomes)|counters? on (~|it\b)|(double|switch) ~'s/;

/** Of a card that was read with none, or undefined if it needs none. */
export function bondsOf(card: CardDef, text: string): Bonds | undefined {
  const matters = card.abilities.some(abilityMatters);
  const stays = isPermanentCard(card) && goesOnMattering(card);
  const ties = [
    ...(matters && /copy this (spell|card)/.test(text) ? ['copy'] : []),
    ...(stays && text.includes('would be put into a graveyard from anywhere') ? ['anywhere'] : []),
    ...(matters && COMES_BACK.test(text) ? ['battlefield'] : []),
    ...(matters ? (card.subtypes.includes('Aura') ? AURA_TIES : TIES) : []),
    ...(readsItsCounters(card) || readsItsSize(card) ? COUNTER_TIES : []),
  ].filter((word) => text.toLowerCase().includes(word));
  const kept = [...(stays ? [MOVES] : []), ...(readsItsSize(card) ? [GROWS] : [])];
  const hasAsides = piecesOf(card).effects.some((effect) => effect.do === 'assist' && effect.own);
  return ties.length > 0 || (hasAsides && kept.length > 0) ? { ties, kept } : undefined;
}
