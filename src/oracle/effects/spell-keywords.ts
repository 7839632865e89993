import type { CardDef } from '../../model/card.js';
import type { Effect } from '../../model/effect.js';
import { reachesHorde } from '../../model/relevance.js';
import { allEffects } from '../../model/walk.js';
import { PREDEFINED } from '../abilities/tokens.js';
import { map, oneOf, parseAll, rest, rule, table, token, type Parser } from '../parsing/combinators.js';
import { mana, numeral } from '../phrases/atoms.js';
import { RESULT, times } from '../phrases/terms.js';
import { GIFT_PROMISED } from '../phrases/told.js';
import { branch, emit, firstMeant, forPlayers, refuse, type Deed, type Scope } from '../scope.js';
import { either } from './modes.js';

/* Keywords of a player's instant or sorcery that change what its instructions do. */

type Wrap = (effects: Effect[]) => Effect[];

/** Copies of a counterspell all go at the one spell, so their prices add up. */
function copied(asking: Effect): Wrap {
  return (effects) => {
    const [only, ...others] = effects;
    if (only?.do === 'counter-spell' && others.length === 0 && typeof only.unless === 'number')
      return [asking, { ...only, unless: times({ of: 'sum', amounts: [1, RESULT] }, only.unless) }];
    const all = allEffects(effects);
    if (all.every((effect) => effect.do === 'counter-spell' && effect.unless === undefined)) return effects;
    if (all.some((effect) => effect.do === 'counter-spell'))
      return [...effects, { do: 'assist', text: 'It may have been copied.' }];
    return reachesHorde(effects) || all.some((effect) => effect.do === 'create')
      ? [asking, { do: 'copy-spell', times: RESULT }, ...effects]
      : effects;
  };
}

function copiedTimes(text: string): Wrap {
  return copied({ do: 'ask', text, answer: 'number' });
}

function copiedIf(text: string): Wrap {
  return copied({ do: 'ask', text, answer: 'yes-no' });
}

const FISH: CardDef = {
  name: 'Fish',
  cost: '',
  types: ['creature'],
  subtypes: ['Fish'],
  colors: ['U'],
  power: 1,
  toughness: 1,
  token: true,
  keywords: [],
  abilities: [],
};

/** The gift comes before the spell's other effects (CR 702.174). */
function giving(gift: Effect): Wrap {
  return (effects) => [{ do: 'if', condition: GIFT_PROMISED, effects: [gift] }, ...effects];
}

const SPELL_KEYWORD = oneOf<Wrap>(
  table<Wrap>({
    storm: copied({
      do: 'ask',
      text: 'how many spells were cast before it this turn?',
      answer: 'number',
      seen: 'spells',
    }),
    gravestorm: copiedTimes('how many permanents were put into a graveyard from the battlefield this turn?'),
    conspire: copiedIf('did you tap two creatures to copy it?'),
    'gift a card': giving({ do: 'draw', who: 'target-opponent', amount: 1 }),
    'gift a tapped fish': giving({ do: 'create', token: FISH, count: 1, under: 'target-opponent', tapped: true }),
  }),
  rule`gift a ${token((_, name) => PREDEFINED.find((card) => card.name === name))}`((card) =>
    giving({ do: 'create', token: card, count: 1, under: 'target-opponent' }),
  ),
  rule`replicate ${mana}`(() => copiedTimes('how many times did you pay to replicate it?')),
  rule`casualty ${numeral}`(() => copiedIf('did you sacrifice a creature to copy it?')),
  // The instructions themselves say what these change.
  rule`cleave ${mana}`((): Wrap => (effects) => effects),
  rule`teamwork ${numeral}`((): Wrap => (effects) => effects),
);

/** What a line that is one such keyword makes of the spell's effects. */
export function spellKeyword(tokens: readonly string[]): Wrap | undefined {
  return parseAll(SPELL_KEYWORD, tokens)[0];
}

/** Text with words in square brackets, which cleave takes out (CR 702.148a). */
export function cleft(paragraph: Parser<Deed>): Parser<Deed> {
  return map(rest, (tokens): Deed | undefined => {
    if (!tokens.includes('[')) return undefined;
    const isInside = (at: number): boolean => tokens.lastIndexOf('[', at) > tokens.lastIndexOf(']', at);
    const whole = tokens.filter((word) => word !== '[' && word !== ']');
    const short = tokens.filter((word, at) => word !== ']' && !isInside(at));
    const reading =
      (words: readonly string[]): Deed =>
      (scope) => {
        const effects = parseAll(paragraph, words, scope.card.yours).map((deed) => (now: Scope) => branch(now, deed));
        emit(scope, ...(firstMeant(effects, () => ({ ...scope })) ?? refuse()));
      };
    return forPlayers(either(['As printed', reading(whole)], ['Cleave', reading(short)]));
  });
}
