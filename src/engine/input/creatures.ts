import { abilitiesOf } from '../../model/ability.js';
import { describedCreature, splitKeywords } from '../../model/described.js';
import { MINUS_ONE, PLUS_ONE } from '../../model/effect.js';
import type { PermanentChange } from '../../model/event.js';
import { LIMITS } from '../../model/limits.js';
import type { MoveOf } from '../../model/move.js';
import { Refusal } from '../../model/refusal.js';
import type { Permanent, Zone } from '../../model/state.js';
import { ask } from '../ask.js';
import { blockersOf } from '../combat/forecast.js';
import type { Game } from '../game.js';
import { exactly, findCards, ZONE_WORDS, type Named } from '../naming.js';
import { alter, damageCreatures } from '../permanents.js';
import { propose } from '../propose.js';
import { stacksOf, type Stack } from '../stacks.js';
import { fire, queue, see } from '../triggers.js';
import { requireHordeCreature, targeted, warnIfUntargetable } from './targeting.js';

function damageIn(value: string, verb: string): number {
  if (!/^\d+$/.test(value) || Number(value) > LIMITS.amount) {
    throw new Refusal(`For ${verb}, value is the damage that it took, such as 3${value ? `, not "${value}"` : ''}.`);
  }
  return Number(value);
}

function pumpIn(value: string): PermanentChange {
  const size = /([+-]?\d{1,9})\s*\/\s*([+-]?\d{1,9})/.exec(value);
  const { keywords, words } = splitKeywords(value.replace(size?.[0] ?? '', ' '));
  if (words.length > 0 || (!size && keywords.length === 0)) {
    throw new Refusal(`For pump, value is like +2/+2, -3/-3 or "+1/+0 flying"${value ? `, not "${value}"` : ''}.`);
  }
  return { kind: 'pump', power: Number(size?.[1] ?? 0) + 0, toughness: Number(size?.[2] ?? 0) + 0, grant: keywords };
}

function countersIn(value: string): PermanentChange {
  const [, sign, count, twice] = /^([+-]?)(\d{1,9})(?:\s*\/\s*([+-]?\d+))?$/.exec(value) ?? [];
  if (
    count === undefined ||
    Number(count) === 0 ||
    (twice !== undefined && Number(twice) !== Number(`${sign ?? ''}${count}`))
  ) {
    throw new Refusal(`For counters, value is how many, such as +2 or -1${value ? `, not "${value}"` : ''}.`);
  }
  return { kind: 'counters', counter: sign === '-' ? MINUS_ONE : PLUS_ONE, count: Number(count) };
}

/** `0/1` changes only the size. Types in the value replace its own, and keywords are added. */
function reshape(game: Game, cards: readonly Permanent[], value: string): void {
  const {
    power = 0,
    toughness = 0,
    types,
    subtypes,
    keywords,
  } = describedCreature(value || 'nothing', { token: true });
  for (const card of cards) {
    card.shape = {
      power,
      toughness,
      ...(subtypes.length > 0 && { types, subtypes }),
      ...(keywords.length > 0 && { keywords }),
    };
  }
  alter(game, cards, { kind: 'set', power, toughness });
}

/** A change of control is no zone change: counters and damage stay, and nothing triggers. */
function changeControl(game: Game, cards: readonly Permanent[], from: Zone, to: Zone): void {
  const { zones } = game.state;
  const moving = new Set(cards);
  zones[from] = zones[from].filter((card) => !moving.has(card));
  zones[to] = [...zones[to], ...cards];
  alter(game, cards, { kind: to === 'stolen' ? 'steal' : 'return' });
}

function blocked(game: Game, { label, traits }: Stack, cards: readonly Permanent[], damage: number): void {
  if (game.rules.blocking === 'never')
    throw new Refusal('The Horde never blocks under these rules. To damage its creature, use do:damage.');
  const dealt = Math.max(0, traits.power) * (traits.keywords.includes('double strike') ? 2 : 1);
  game.note(`${label} blocks, and deals ${dealt}${traits.keywords.includes('deathtouch') ? ' with deathtouch' : ''}.`);
  const able = blockersOf(game);
  if (game.rules.blocking === 'biggest' && cards.some((card) => !able.includes(card)))
    game.warn(`${label} is tapped or cannot block. Undo if that was a slip.`);
  fire(
    game,
    'blocks',
    cards.map((card) => see(game, card)),
  );
  // After its triggers on blocking, which may save it.
  game.schedule([{ do: 'hurt', ids: cards.map(({ id }) => id), amount: damage }]);
  if (traits.keywords.includes('lifelink')) propose(game, { kind: 'horde-life', change: dealt * cards.length });
}

const MOST_TRIGGERS = 1000;

/** Something on the players' side, which the bot cannot see, set off each copy of this card's ability. */
function trigger(game: Game, { stack: { traits }, cards }: Named, times: number): void {
  const watching = abilitiesOf(traits, 'triggered').filter(
    (ability) => 'group' in ability.trigger && ability.trigger.group.side !== 'you',
  );
  if (watching.length === 0)
    throw new Refusal(`${traits.name} has no trigger that watches your cards. See /horde card for what it does.`);
  if (times * cards.length > MOST_TRIGGERS) throw new Refusal(`Report ${MOST_TRIGGERS} triggers at most at a time.`);
  const choices = watching.map(({ trigger: { on } }, index) => `${index + 1}: ${on}`);
  const [first = ''] = choices;
  const answer =
    choices.length > 1 ? ask(game, { text: `Which of ${traits.name}'s triggers?`, choices, default: first }) : first;
  game.note(`${traits.name} triggers${times * cards.length > 1 ? ` ${times * cards.length} times` : ''}.`);
  for (const ability of watching.filter((_, index) => choices[index] === answer)) {
    for (const card of cards) for (let time = 0; time < times; time++) queue(game, ability, { self: { ...card } });
  }
}

const TAKES_VALUE: readonly MoveOf<'creature'>['verb'][] = ['damage', 'pump', 'counters', 'set', 'blocked'];

export function changeCreature(game: Game, { target, verb, value: typed = '', count = 1 }: MoveOf<'creature'>): void {
  if (typed.trim() !== '' && !TAKES_VALUE.includes(verb))
    throw new Refusal(`${verb} takes no value. Leave it out; count says how many.`);
  if (verb === 'return') {
    const named = findCards(stacksOf(game, 'stolen'), target, count, ZONE_WORDS.stolen);
    changeControl(game, exactly(named, count, ZONE_WORDS.stolen), 'stolen', 'battlefield');
    return;
  }
  if (verb === 'trigger') {
    trigger(game, findCards(stacksOf(game), target, Infinity, ZONE_WORDS.battlefield), count);
    return;
  }
  const value = typed.trim().replaceAll('−', '-');
  const { stack, cards } = targeted(game, target, count);
  if (stack.zone === 'stolen' || !['steal', 'tap', 'untap', 'freeze', 'blank', 'free'].includes(verb))
    requireHordeCreature(stack);
  switch (verb) {
    case 'damage':
      damageCreatures(game, cards, damageIn(value, verb));
      break;
    case 'pump':
      alter(game, cards, pumpIn(value));
      break;
    case 'counters':
      alter(game, cards, countersIn(value));
      break;
    case 'set':
      reshape(game, cards, value);
      break;
    case 'steal':
      changeControl(game, cards, 'battlefield', 'stolen');
      break;
    case 'blocked':
      blocked(game, stack, cards, damageIn(value, verb));
      return;
    default:
      alter(game, cards, { kind: verb });
  }
  if (verb === 'goad' && game.rules.life.shared)
    game.note('Your team is its only opponent, so it attacks you all the same.');
  if (verb === 'goad' && !game.rules.life.shared)
    game.note('Each attack will remind you, until you end that with do:free.');
  if ((verb === 'tap' || verb === 'freeze' || verb === 'lock') && stack.card.attacking)
    game.note('It is already attacking, and still deals its damage.');
  if (verb !== 'free' && verb !== 'untap') warnIfUntargetable(game, stack);
}
