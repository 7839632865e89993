/* Abilities hold effects and effects grant abilities, so the words for each are handed to the other from here. */
import type { Ability, AbilityOf } from '../../model/ability.js';
import type { Alteration } from '../../model/alteration.js';
import type { Effect } from '../../model/effect.js';
import { onlySelf, type Condition } from '../../model/selector.js';
import { aside, present, series } from '../text/phrases.js';
import { alterationWords } from './alterations.js';
import { withSize } from './amounts.js';
import { conditionWords, provided } from './conditions.js';
import { tollWords } from './costs.js';
import { oneEffectWords } from './effects.js';
import { grantedBy } from './granted.js';
import { groupWords, isHost, oneWords, sideOf, subjectOf } from './groups.js';
import { replacementWords } from './replacements.js';
import { restrictionWords, taxWords } from './restrictions.js';
import { sequenceWords } from './sequences.js';
import { eventWords, triggeredWords } from './triggers.js';
import type { Voice } from './voice.js';

/** Whether it says no more than that its own card must attack. */
export function isUrge(ability: Ability): boolean {
  if (ability.kind !== 'restriction' || ability.rule !== 'must-attack') return false;
  return ability.condition === undefined && onlySelf(ability.group.filter);
}

/** The abilities that something grants, each in quotation marks. */
export function quotedIn({ abilities = [] }: Pick<Alteration, 'abilities'>, voice: Voice): string[] {
  return abilities.map((ability) => {
    if (ability.kind === 'inert' && ability.label === 'mana') return 'a mana ability';
    return isUrge(ability)
      ? 'must attack'
      : `"${abilityWords(ability, { ...voice, self: undefined, proviso: false })}"`;
  });
}

export function effectWords(effect: Effect, voice: Voice): string {
  return oneEffectWords(effect, voice, { effectsWords, abilityWords, quotedIn });
}

export function effectsWords(effects: readonly Effect[], voice: Voice): string {
  return sequenceWords(effects, voice, effectWords);
}

/** For a card that stops being a creature at times, the condition on which it is one. */
export function wakingOf({ group, loseTypes, condition }: AbilityOf<'continuous'>): Condition | undefined {
  if (!condition || !onlySelf(group.filter) || !loseTypes?.includes('creature')) return undefined;
  return condition.if === 'not' ? condition.condition : { if: 'not', condition };
}

function continuousWords(ability: AbilityOf<'continuous'>, voice: Voice): string {
  const waking = wakingOf(ability);
  if (waking) return `it is a creature only ${conditionWords(waking, voice)}`;
  const { group, each } = ability;
  // Its amounts speak of "that one".
  const actor =
    each && !isHost(group)
      ? { words: `each ${groupWords(group, voice)}`, many: false }
      : subjectOf({ pick: 'each', group }, voice);
  return provided(
    alterationWords(actor, ability, voice, grantedBy(ability, voice, quotedIn)),
    ability.condition,
    voice,
  );
}

export function abilityWords(ability: Ability, voice: Voice): string {
  const controller = sideOf('you', voice);
  switch (ability.kind) {
    case 'spell':
      return effectsWords(ability.effects, voice);
    case 'triggered': {
      const { trigger, effects, condition } = ability;
      const [only, other] = effects;
      // The card's own sentence says when.
      if (voice.full && only?.do === 'assist' && !other && /^([^.]* — )?(When|Whenever|At) /.test(only.text))
        return `shown when it happens, to do ${effectWords(only, voice)}`;
      const several = trigger.on === 'attacks' && trigger.together;
      const isAboutIt = 'group' in trigger ? onlySelf(trigger.group.filter) : trigger.on === 'step';
      const self = voice.full && !isAboutIt ? 'this card' : undefined;
      const proviso = condition !== undefined;
      return triggeredWords(
        ability,
        voice,
        effectsWords(effects, { ...voice, several, self, proviso, event: eventWords(trigger) }),
      );
    }
    case 'activated': {
      const costs = present([
        ability.mana,
        ...ability.costs.map((cost) => tollWords(cost, controller)),
        ability.own,
      ]).join(', ');
      return `${costs || 'free'}${ability.zone ? ', from the graveyard' : ''} → ${effectsWords(ability.effects, voice)}${aside(ability.oncePerTurn && 'once a turn')}`;
    }
    case 'chapter':
      return `chapter ${ability.chapters.join(', ')}: ${effectsWords(ability.effects, voice)}`;
    case 'continuous':
      return continuousWords(ability, voice);
    case 'size': {
      const { power = voice.card.power ?? 0, toughness = voice.card.toughness ?? 0 } = ability;
      return withSize(power, toughness, voice, (size) => `it is ${size}`);
    }
    case 'replacement':
      return provided(replacementWords(ability, voice, effectsWords), ability.condition, voice);
    case 'restriction':
      return restrictionWords(ability, voice);
    case 'tax':
      return taxWords(ability, voice);
    case 'enchant':
      return `it goes on ${oneWords(ability.group, voice)}`;
    case 'choice':
      return `as it enters, the Horde chooses a ${ability.quality === 'type' ? 'creature type' : 'colour'}`;
    case 'kicker':
      return `${ability.name ?? 'kicker'} ${series(present([ability.mana, ...(ability.costs ?? []).map((cost) => tollWords(cost, controller))]))}`;
    case 'additional-cost':
      return `to cast it, ${controller.words} must ${series(ability.costs.map((cost) => tollWords(cost, controller)))}`;
    case 'alternative':
      if (ability.use && voice.controller === 'players') return `${ability.name}: ${abilityWords(ability.use, voice)}`;
      return voice.controller === 'horde'
        ? `no effect here: ${ability.name}`
        : present([ability.name, ability.mana]).join(' ');
    case 'graveyard-cast': {
      const price = present([ability.mana, ...(ability.costs ?? []).map((cost) => tollWords(cost, controller))]).join(
        ', ',
      );
      return provided(
        `castable from the graveyard${ability.flashback ? ' once' : ''}${price && ` for ${price}`}`,
        ability.condition,
        voice,
      );
    }
    case 'unread':
      return `${ability.after === undefined ? '' : `with ${ability.after} only, and `}not run by the bot: ${ability.text}`;
    case 'inert':
      return `no effect here: ${ability.label}`;
    case 'reminder':
      return ability.text;
  }
}
