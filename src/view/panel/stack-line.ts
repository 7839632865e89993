import { isSummoningSick, type Game, type Stack } from '../../engine/index.js';
import type { Ability, Trigger } from '../../model/ability.js';
import { LOYALTY } from '../../model/effect.js';
import { keywordName, RING_BEARER } from '../../model/keyword.js';
import { offersOnlyGifts } from '../../model/gifts.js';
import { onlySelf } from '../../model/selector.js';
import { matters, type Support } from '../../model/support.js';
import { allEffects } from '../../model/walk.js';
import { remembered } from '../remembered.js';
import { bold, clip, safe } from '../text/markdown.js';
import { copies, counted, present } from '../text/phrases.js';
import { abilityWords, isUrge, wakingOf } from '../words/abilities.js';
import { cardName, listOf, NAME_LENGTH, shortLabel, yourSupport } from '../words/names.js';
import { FLAG, habitsIn, REWRITTEN, supportIn } from '../words/support.js';
import { voiceOf, type Voice } from '../words/voice.js';
import { bindsPaper, shareOf } from './paper.js';

const MARKS: Readonly<Record<Support, string | false>> = {
  auto: false,
  assisted: 'needs your help',
  manual: `${FLAG} not fully run by the bot`,
};

/** `13× Zombie 2/2`. */
export function stackHead({ label, cards, traits }: Stack): string {
  return copies(cards.length, shortLabel(label)) + (traits.creature ? ` ${traits.power}/${traits.toughness}` : '');
}

/** The same in markdown, after its short name. */
export function namedHead(stack: Stack): string {
  return stack.short === undefined ? bold(stackHead(stack)) : `${bold(stack.short)} ${safe(stackHead(stack))}`;
}

/** It came in the Horde's latest turn, and the players' turn after that has not ended. */
export function isNew({ state }: Game, { cards }: Stack): boolean {
  const { hordeTurns, playerTurns } = state.turn;
  return (hordeTurns > 0 || playerTurns <= 1) && cards.every(({ arrived = 0 }) => arrived === hordeTurns);
}

function blockWords(game: Game, { cards }: Stack): string | false {
  const [first] = cards.flatMap(({ block }) => (block?.by ? [block.by] : []));
  const by = first && cards.every(({ block }) => !block || JSON.stringify(block.by) === JSON.stringify(first));
  const whom = by
    ? ` by ${listOf(
        first.map(({ def }) => [cardName(game, def), 1]),
        2,
      )}`
    : '';
  const blocked = cards.filter(({ block }) => block).length;
  const killed = cards.filter(({ block }) => block?.killed).length;
  if (cards.length === 1) return blocked > 0 && `blocked${whom}${killed > 0 ? ', will die' : ''}`;
  return blocked > 0 && `${blocked} blocked${whom}${killed > 0 ? `, ${killed} will die` : ''}`;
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
  const keywords = traits.keywords
    .filter((each) => each !== 'attacks despite defender' || traits.keywords.includes('defender'))
    .map(keywordName);
  const idle = home && (isSummoningSick(game, card) ? 'too new to attack' : 'not attacking');
  return present([
    MARKS[card.def < 0 ? yourSupport(game.defOf(card)) : supportIn(game, traits)],
    card.def >= 0 && game.defOf(card).rewritten && `${REWRITTEN} rewritten`,
    idle,
    ...keywords,
    card.phased && (zone === 'command' ? 'waiting, with no effect' : 'phased out'),
    hostWords(game, stack),
    card.tapped && !card.attacking && 'tapped',
    card.frozen && 'skips an untap',
    card.locked && 'cannot attack or block',
    traits.blank && 'no abilities',
    card.goaded && 'goaded',
    ...(card.effects ?? []).map(({ mark }) => mark),
    card.bearer && !keywords.includes(RING_BEARER) && RING_BEARER,
    !!card.damage && `${card.damage} damage`,
    ...counters.map(([name, count]) =>
      name === LOYALTY ? `loyalty ${count}` : `${name} ${count === 1 ? 'counter' : `counters ×${count}`}`,
    ),
    !!card.shields && counted(card.shields, 'regeneration shield'),
    card.owner !== undefined && zone !== 'stolen' && 'your card',
    card.walker !== undefined && `at ${clip(card.walker, NAME_LENGTH)}`,
    card.attacking && blockWords(game, stack),
  ]);
}

/** Whether it can still do something that the line's numbers and the reminders do not show. */
function threatens(ability: Ability): boolean {
  // The attack itself shows which of them go in.
  if (isUrge(ability)) return false;
  if (bindsPaper(ability)) return 'group' in ability && ability.group?.side === 'all';
  switch (ability.kind) {
    case 'continuous':
      return !onlySelf(ability.group.filter) || wakingOf(ability) !== undefined;
    case 'replacement':
      if (ability.would === 'copy') return false;
      return ability.would !== 'enter' || !onlySelf(ability.group.filter);
    case 'triggered': {
      const { trigger } = ability;
      if ('group' in trigger && trigger.group.side === 'opponents' && offersOnlyGifts(ability)) return false;
      return !((trigger.on === 'enters' || trigger.on === 'cast') && onlySelf(trigger.group.filter));
    }
    default:
      return ['activated', 'chapter', 'restriction', 'unread'].includes(ability.kind);
  }
}

/** It costs life before the players' next turn, so they have to block with that in mind. Take's sum stops short of it. */
function drainsAtEnd(ability: Ability): boolean {
  if (ability.kind !== 'triggered' || ability.trigger.on !== 'step') return false;
  if (ability.trigger.step !== 'end' || ability.trigger.whose === 'opponents') return false;
  return allEffects(ability.effects).some(
    (effect) =>
      effect.do === 'damage-any' ||
      ((effect.do === 'lose-life' || effect.do === 'damage-player') && effect.who !== 'you'),
  );
}

/** Left off the attack's panel, which is the tallest. */
function waitsOutCombat(ability: Ability): boolean {
  return ability.kind === 'activated'
    ? !ability.effects.some((effect) => effect.do === 'regenerate')
    : ability.kind === 'triggered' && ['step', 'cast'].includes(ability.trigger.on) && !drainsAtEnd(ability);
}

const wordsIn = remembered((voice: Voice) =>
  remembered((ability: Ability) => abilityWords(bindsPaper(ability) ? shareOf(ability, 'you') : ability, voice)),
);

/** What it can still do. */
export function threatWords(
  game: Game,
  { def, traits }: Stack,
  keep: (ability: Ability) => boolean = () => true,
): string {
  if (traits.abilities.length === 0) return '';
  const habits = habitsIn(game);
  return traits.abilities
    .filter((ability) => keep(ability) && threatens(ability) && matters(ability, habits))
    .filter((ability) => game.state.prompt.kind !== 'blocks' || !waitsOutCombat(ability))
    .map(wordsIn(voiceOf(game.def(def), game)))
    .join('; ');
}

const ON_REMOVAL: readonly Trigger['on'][] = ['dies', 'leaves', 'damaged'];
/** Where the players pick which to attack, what one does each turn is a reason to pick it. */
const ON_HUNT: readonly Trigger['on'][] = [...ON_REMOVAL, 'step'];
const IN_COMBAT: readonly Trigger['on'][] = [...ON_REMOVAL, 'hits', 'deals', 'blocked', 'blocks'];

/** Of that, only what bears on blocking it or on killing it now. */
export function pressingWords(game: Game, stack: Stack): string {
  const events = game.state.prompt.kind === 'blocks' ? IN_COMBAT : game.rules.damage.takers ? ON_HUNT : ON_REMOVAL;
  return threatWords(game, stack, (ability) => {
    if (ability.kind === 'activated') return !waitsOutCombat(ability);
    if (events === IN_COMBAT && drainsAtEnd(ability)) return true;
    return ability.kind === 'triggered' ? events.includes(ability.trigger.on) : ability.kind === 'unread';
  });
}
