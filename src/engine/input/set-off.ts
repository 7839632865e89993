import { abilitiesOf, type Trigger } from '../../model/ability.js';
import { LIMITS } from '../../model/limits.js';
import { Objection } from '../../model/objection.js';
import { onlySelf } from '../../model/selector.js';
import { piecesOf } from '../../model/walk.js';
import { ask, askNumber } from '../flow/ask.js';
import type { Game } from '../game.js';
import { fireWatchers } from '../triggers/fire.js';
import type { Named } from './naming.js';

function isOwnTargeting(trigger: Trigger): boolean {
  return trigger.on === 'targeted' && trigger.aimer?.side !== 'you' && onlySelf(trigger.group.filter);
}

function watchesPaper(trigger: Trigger): boolean {
  if ('group' in trigger) return trigger.group.side !== 'you' || isOwnTargeting(trigger);
  return trigger.on === 'discards' && trigger.whose !== undefined;
}

/** Something on the players' side, which the bot cannot see, set off each copy of this card's ability. */
export function setOff(game: Game, { stack: { traits, def }, cards }: Named, times: number): void {
  const { name } = traits;
  const watching = abilitiesOf(traits, 'triggered').filter(({ trigger }) => watchesPaper(trigger));
  if (watching.length === 0) throw new Objection({ why: 'no-trigger', name });
  if (times * cards.length > LIMITS.reported)
    throw new Objection({ why: 'too-many', what: 'triggers', most: LIMITS.reported });
  const events = watching.map(({ trigger }) => trigger.on);
  const choices = events.map((on, index) => `${index + 1}: ${on}`);
  const [first = ''] = choices;
  const answer = choices.length > 1 ? ask(game, { ask: 'trigger', name, on: events, choices, default: first }) : first;
  const ability = watching[choices.indexOf(answer)];
  if (!ability) return;
  const { trigger, effects, when, condition } = ability;
  const readsAmount = [{ effects, condition }, { condition: when }].some((roots) =>
    piecesOf(roots).amounts.some(({ of }) => of === 'event'),
  );
  const isDamage = ['hits', 'deals', 'damaged'].includes(trigger.on) && !('together' in trigger && trigger.together);
  const text = `${name}: ${isDamage ? 'how much damage was it' : 'how many were there'}${times > 1 ? ', each time' : ''}?`;
  const numbers = readsAmount
    ? { event: askNumber(game, { ask: 'worded', text }, [1, 2, 3, 4, 5], 1, def) }
    : undefined;
  // Its copies were not targeted with it.
  const own = isOwnTargeting(trigger);
  const sources = own ? cards.slice(0, 1) : cards;
  const total = times * sources.length;
  game.note(`${name} triggers${total > 1 ? ` ${total} times` : ''}.`);
  const cause = own ? { cards: sources.map((card) => ({ ...card })) } : { cards: [], unseen: true };
  fireWatchers(
    game,
    sources.map((card) => ({ card, you: 'horde', ability })),
    times,
    { objects: { trigger: cause }, player: 'team', numbers },
  );
}
