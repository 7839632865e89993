import { describe, expect, test } from 'vitest';
import type { CardDef } from '../../src/model/card.js';
import { describeCard } from '../../src/view/index.js';
import { brute, charm, rite } from '../oracle/invented.js';

const aura = (text: string): CardDef => brute(`Enchant creature\n${text}`, { type_line: 'Enchantment — Aura' });
const said = (card: CardDef): string => describeCard(card).slice(1).join(' ');

describe('a description says what the card says', () => {
  test.each<[string, CardDef, string]>([
    ['rebound', rite('You gain 9 life.\nRebound'), 'Unless it was cast from exile or the graveyard, exile it, then'],
    [
      'a limit that counts a graveyard',
      rite('Exile target creature if its power is less than or equal to the number of cards in your graveyard.'),
      'the number of cards in the graveyard of',
    ],
    ['connive', brute('Whenever Brute attacks, it connives.'), 'discards a nonland card'],
    [
      'who deals the damage',
      charm('Whenever a Yeti you control enters, that creature deals damage equal to its power to any target.'),
      'that one deals N damage',
    ],
    [
      'an option, and which card it falls on',
      brute("Whenever you cast a Yeti spell, you may return Brute to its owner's hand."),
      "at the Horde's option, this card goes back to hand",
    ],
    [
      'cards that leave a graveyard',
      charm('Whenever one or more cards leave your graveyard, you gain 9 life.'),
      'When a Horde card leaves',
    ],
    [
      'a keyword that cannot be had',
      charm("Creatures your opponents control lose reach and can't have or gain reach."),
      "lose reach and can't gain it",
    ],
    [
      'lost types',
      aura('Enchanted creature is an enchantment and loses all other card types.'),
      'an enchantment (no other card type)',
    ],
    ['a granted mana ability', charm('Yetis you control have "{T}: Add {G}."'), 'have a mana ability'],
    [
      'the creature that died',
      brute(
        'Whenever a creature dealt damage by Brute this turn dies, create a 5/5 red Yeti creature token and exile that card.',
      ),
      'make a Yeti 5/5, then exile your creature that died',
    ],
    [
      "the players' token",
      rite('Each opponent creates a 5/2 red and blue Yeti artifact creature token with reach.'),
      'Yeti 5/2 (artifact creature) with reach',
    ],
    ['its colour', rite('Each opponent creates a 5/2 colorless Yeti creature token.'), 'a colorless Yeti 5/2'],
    [
      "a token's ability",
      rite('Create a 5/2 red Yeti creature token with "When this token dies, you gain 9 life."'),
      'with "when it dies, the Horde gains 9 life"',
    ],
    [
      'several cards',
      rite('Tap up to four target creatures. Put a stun counter on each of them.'),
      'each of those gets a stun counter',
    ],
    [
      'one target player',
      rite('Target opponent discards four cards, mills a card, and loses 9 life.'),
      'that player loses 9 life',
    ],
    [
      'the reach of a condition',
      brute('Whenever Brute attacks, you may pay {5}. If you do, you gain 9 life and draw a card.'),
      'gains 9 life, then the Horde draws',
    ],
    [
      'a gift that it declines',
      charm('Whenever a Yeti attacks, you may put a +1/+1 counter on that creature.'),
      '(never for a card of yours)',
    ],
  ])('%s', (_, card, words) => {
    expect(said(card)).toContain(words);
  });
});
