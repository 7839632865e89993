import { isSummoningSick, type Game, type Stack } from '../../engine/index.js';
import type { Ability } from '../../model/ability.js';
import { LOYALTY } from '../../model/effect.js';
import { keywordName } from '../../model/keyword.js';
import { onlySelf } from '../../model/selector.js';
import { matters, type Support } from '../../model/support.js';
import { remembered } from '../remembered.js';
import { clip } from '../text/markdown.js';
import { copies, counted, present } from '../text/phrases.js';
import { abilityWords, wakingOf } from '../words/abilities.js';
import { cardName, NAME_LENGTH, shortLabel, yourSupport } from '../words/names.js';
import { FLAG, habitsIn, supportIn } from '../words/support.js';
import { voiceOf, type Voice } from '../words/voice.js';
import { bindsPaper } from './paper.js';

const MARKS: Readonly<Record<Support, string | false>> = {
  auto: false,
  assisted: 'needs your help',
  manual: `${FLAG} not fully run by the bot`,
};

/** `13× Zombie 2/2`. */
export function stackHead({ label, cards, traits }: Stack): string {
  return copies(cards.length, shortLabel(label)) + (traits.creature ? ` ${traits.power}/${traits.toughness}` : '');
}

function blockWords({ cards }: Stack): string | false {
  const blocked = cards.filter(({ block }) => block).length;
  const killed = cards.filter(({ block }) => block?.killed).length;
  if (cards.length === 1) return blocked > 0 && `blocked${killed > 0 ? ', will die' : ''}`;
  return blocked > 0 && `${blocked} blocked${killed > 0 ? `, ${killed} will die` : ''}`;
}

function hostWords(game: Game, { card }: Stack): string | false {
  if (card.attachedTo === undefined) return false;
  const host = game.state.zones.battlefield.find(({ since }) => since === card.attachedTo);
  return host !== undefined && `on ${cardName(game, host.def)}`;
}

/** Its keywords, then whatever has happened to it. */
export function stackState(game: Game, stack: Stack): string[] {
  const { card, traits, zone } = stack;
  const counters = Object.entries(card.counters ?? {}).filter(([, count]) => count > 0);
  const home = zone === 'battlefield' && game.state.prompt.kind === 'blocks' && traits.creature && !card.attacking;
  const idle = home && (isSummoningSick(game, card) ? 'too new to attack' : 'not attacking');
  return present([
    MARKS[card.def < 0 ? yourSupport(game.defOf(card)) : supportIn(game, traits)],
    idle,
    ...traits.keywords.map(keywordName),
    card.phased && 'phased out',
    hostWords(game, stack),
    card.tapped && !card.attacking && 'tapped',
    card.frozen && 'skips an untap',
    card.locked && 'cannot attack or block',
    traits.blank && 'no abilities',
    card.goaded && 'goaded',
    card.bearer && 'Ring-bearer',
    !!card.damage && `${card.damage} damage`,
    ...counters.map(([name, count]) =>
      name === LOYALTY ? `loyalty ${count}` : `${name} ${count === 1 ? 'counter' : `counters ×${count}`}`,
    ),
    !!card.shields && counted(card.shields, 'regeneration shield'),
    card.owner !== undefined && zone !== 'stolen' && 'your card',
    card.walker !== undefined && `at ${clip(card.walker, NAME_LENGTH)}`,
    card.attacking && blockWords(stack),
  ]);
}

/** Whether it can still do something that the line's numbers and the reminders do not show. */
function threatens(ability: Ability): boolean {
  if (bindsPaper(ability)) return false;
  switch (ability.kind) {
    case 'continuous':
      return !onlySelf(ability.group.filter) || wakingOf(ability) !== undefined;
    case 'replacement':
      return ability.would !== 'enter' || !onlySelf(ability.group.filter);
    case 'triggered': {
      const { trigger } = ability;
      return !((trigger.on === 'enters' || trigger.on === 'cast') && onlySelf(trigger.group.filter));
    }
    default:
      return ['activated', 'chapter', 'restriction', 'unread'].includes(ability.kind);
  }
}

/** Left off the attack's panel, which is the tallest. */
function waitsOutCombat(ability: Ability): boolean {
  return ability.kind === 'activated'
    ? !ability.effects.some((effect) => effect.do === 'regenerate')
    : ability.kind === 'triggered' && ['step', 'cast'].includes(ability.trigger.on);
}

const wordsIn = remembered((voice: Voice) => remembered((ability: Ability) => abilityWords(ability, voice)));

export function threatWords(game: Game, { def, traits }: Stack): string {
  if (traits.abilities.length === 0) return '';
  const habits = habitsIn(game);
  return traits.abilities
    .filter((ability) => threatens(ability) && matters(ability, habits))
    .filter((ability) => game.state.prompt.kind !== 'blocks' || !waitsOutCombat(ability))
    .map(wordsIn(voiceOf(game.def(def), game)))
    .join('; ');
}
