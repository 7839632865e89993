import { abilitiesOf } from '../../model/ability.js';
import type { CardDef } from '../../model/card.js';
import type { Effect } from '../../model/effect.js';
import { flag, oneOf, rule, unlessYours, words, type Parser } from '../parsing/combinators.js';
import { pronoun } from '../phrases/subjects.js';
import { atLeast, countOf, may, SELF, THIS } from '../phrases/terms.js';
import { emit, insist, refuse, type Deed, type Scope } from '../scope.js';

/* What turns a card of the Horde's to its other face, or casts that. */

export function backOf({ card }: Scope): CardDef {
  return card.other?.layout === 'transform' ? card.other.face : refuse();
}

export function turning(scope: Scope): Effect {
  return scope.card.isBack ? { do: 'transform', what: SELF } : { do: 'transform', what: SELF, into: backOf(scope) };
}

/** It may cast the copy as soon as it can, if the creature is still there. */
export function preparing({ card }: Scope): Effect {
  const spell = card.other?.layout === 'prepare' ? card.other.face : refuse();
  insist(spell.abilities.every(({ kind }) => kind === 'spell' || kind === 'inert') && !spell.cost.includes('X'));
  const effects = abilitiesOf(spell, 'spell').flatMap((each) => each.effects);
  return {
    do: 'later',
    at: 'main',
    effects: [{ do: 'if', condition: atLeast(1, countOf(THIS)), effects: [may(...effects)] }],
  };
}

const ITS_CONTROL = words(
  "[under your control|under its owner's control|under his owner's control|under her owner's control]",
);

export const faceDeed: Parser<Deed> = unlessYours(
  oneOf<Deed>(
    rule`transform|convert ${pronoun}`((subject) => (scope) => {
      insist(subject(scope).pick === 'self' && scope.home === 'battlefield');
      emit(scope, turning(scope));
    }),
    rule`${pronoun} becomes prepared`((subject) => (scope) => {
      insist(subject(scope).pick === 'self' && scope.home === 'battlefield');
      emit(scope, preparing(scope));
    }),
    rule`exile ${pronoun}, then return it|him|her to the battlefield ${flag('tapped')} ${flag('transformed')} ${ITS_CONTROL}`(
      (subject, tapped, turned) => (scope) => {
        insist(subject(scope).pick === 'self' && scope.home === 'battlefield');
        const how = { ...(tapped && { tapped }), ...(turned && { face: backOf(scope) }) };
        emit(
          scope,
          { do: 'exile', what: { pick: 'self', inPlay: true } },
          { do: 'reanimate', what: SELF, under: 'you', flickers: true, ...how },
        );
        scope.home = 'stack';
      },
    ),
  ),
);
