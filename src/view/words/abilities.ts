import type { Game } from '../../engine/index.js';
import type { Ability, Cost } from '../../model/ability.js';
import type { CardDef } from '../../model/card.js';
import type { Condition, Side } from '../../model/selector.js';
import { aside, capitalised, counted, present, series, withArticle } from '../text/phrases.js';
import { conditionWords, withAmount, withSize } from './amounts.js';
import { boostWords, countersWords, effectsWords } from './effects.js';
import { nounOf } from './filters.js';
import { subjectOf } from './groups.js';
import { triggeredWords } from './triggers.js';
import { voiceOf, type Voice } from './voice.js';

const GAINERS: Readonly<Record<Side, string>> = { you: 'the Horde', opponents: 'you', all: 'you and the Horde' };

function costWords(cost: Cost): string {
  switch (cost.pay) {
    case 'tap':
      return 'tap it';
    case 'sacrifice-self':
      return 'sacrifice it';
    case 'exile-self':
      return 'exile it';
    case 'sacrifice':
      return `sacrifice ${cost.count === 1 ? withArticle(nounOf(cost.filter)) : `${cost.count} ${nounOf(cost.filter, { many: true })}`}`;
    case 'exile-dead':
      return `exile ${counted(cost.count, 'card')} from its graveyard (${nounOf(cost.filter, { head: 'card', many: true })})`;
    case 'counters':
      return `remove ${countersWords(String(cost.count), cost.counter)}`;
    case 'life':
      return `pay ${cost.count} life`;
    case 'discard':
      return `discard ${counted(cost.count, 'card')}`;
  }
}

function provided(words: string, condition: Condition | undefined): string {
  return condition ? `${conditionWords(condition)}, ${words}` : words;
}

export function abilityWords(ability: Ability, voice: Voice): string {
  switch (ability.kind) {
    case 'spell':
      return effectsWords(ability.effects, voice);
    case 'triggered':
      return triggeredWords(ability, voice);
    case 'activated': {
      const costs = present([ability.mana, ...ability.costs.map(costWords)]).join(', ') || 'free';
      return `${costs}${ability.zone ? ', from the graveyard' : ''} → ${effectsWords(ability.effects, voice)}${aside(ability.oncePerTurn && 'once a turn')}`;
    }
    case 'anthem': {
      const { group, power = 0, toughness = 0, grant = [], abilities = [], condition } = ability;
      const gifts = [...grant, ...abilities.map((given) => `"${abilityWords(given, voice)}"`)];
      return provided(boostWords(subjectOf({ pick: 'each', group }), power, toughness, gifts), condition);
    }
    case 'size': {
      const { power = voice.card.power ?? 0, toughness = voice.card.toughness ?? 0 } = ability;
      return withSize(power, toughness, (size) => `it is ${size}`);
    }
    case 'enters-with': {
      const { tapped, counters, condition } = ability;
      const enters = `it enters${tapped ? ' tapped' : ''}`;
      const words = counters
        ? withAmount(counters.count, (count) => `${enters} with ${countersWords(count, counters.counter)}`)
        : enters;
      return provided(words, condition);
    }
    case 'kicker':
      return `kicker ${ability.mana}`;
    case 'additional-cost':
      return `to cast it, the Horde must ${series(ability.costs.map(costWords))}`;
    case 'graveyard-cast':
      return provided(
        `castable from the graveyard${ability.flashback ? ' once' : ''}${ability.mana && ` for ${ability.mana}`}`,
        ability.condition,
      );
    case 'awake':
      return `it is a creature only ${conditionWords(ability.condition)}`;
    case 'chapter':
      return `chapter ${ability.chapters.join(', ')}: ${effectsWords(ability.effects, voice)}`;
    case 'multiplies': {
      const { what, filter, plus, times } = ability;
      const more = present([plus !== 0 && `${plus} more`, times !== 1 && `${times} times as many`]).join(', then ');
      const things = nounOf(filter, { many: true });
      return what === 'tokens'
        ? `when the Horde makes ${things} as tokens, it makes ${more}`
        : `when Horde ${things} get +1/+1 counters, they get ${more}`;
    }
    case 'life-gain':
      return `${GAINERS[ability.side]} ${ability.instead === 'lose' ? 'will lose life instead of gaining it' : 'cannot gain life'}`;
    case 'phantom':
      return 'damage to it is prevented, and removes a +1/+1 counter';
    case 'unread':
      return `not run by the bot: ${ability.text}`;
    case 'inert':
      return `no effect here: ${ability.label}`;
    case 'reminder':
      return ability.text;
  }
}

/** `Legendary creature, Zombie Giant, 5/5`. */
function typeWords(card: CardDef): string {
  const { legendary, token, types, subtypes, power, toughness = 0, abilities } = card;
  const size = abilities.find((ability) => ability.kind === 'size');
  const half = (printed: number, counts: unknown): string => (counts === undefined ? String(printed) : '*');
  return present([
    capitalised(present([legendary && 'legendary', ...types, token && 'token']).join(' ')),
    subtypes.join(' '),
    power !== undefined && `${half(power, size?.power)}/${half(toughness, size?.toughness)}`,
  ]).join(', ');
}

/** Plain sentences: its keywords, then one for each ability. A game lets them name its own sums. */
export function rulesWords(card: CardDef, game?: Game): string[] {
  const voice = voiceOf(card, game);
  return present([card.keywords.join(', '), ...card.abilities.map((ability) => abilityWords(ability, voice))]).map(
    (words) => capitalised(words.endsWith('.') ? words : `${words}.`),
  );
}

/** The whole card in our own plain words, one line for its type and one for each thing that it does. */
export function describeCard(card: CardDef, game?: Game): string[] {
  return [present([card.cost, typeWords(card)]).join(' '), ...rulesWords(card, game)];
}
