import type { Modification } from '../../model/alteration.js';
import type { CreatureChange, MoveOf } from '../../model/move.js';
import type { Permanent } from '../../model/permanent.js';
import { stacksOf } from '../board/stacks.js';
import { endEffects } from '../changes/permanents.js';
import { propose } from '../changes/propose.js';
import { act, type PlainEffect } from '../effects/objects.js';
import type { Game } from '../game.js';
import { declareBlocks, findBlocks } from './assault.js';
import { reporting, type Handlers } from './handler.js';
import { exactly, findCards } from './naming.js';
import { setOff } from './set-off.js';
import { noteTargeting } from './targeted.js';
import { requireHordeCreature, targeted, warnIfUntargetable } from './targeting.js';

const what = { pick: 'it' } as const;

function isSetSize({ until, base }: Modification): boolean {
  return until === 'forever' && base !== undefined;
}

/** A `set` and a `blank` are halves of one card, in whichever order they come, so the set keywords are kept. */
function blank(game: Game, cards: readonly Permanent[]): void {
  propose(game, { kind: 'modify', cards, effect: { blank: true, until: 'forever' } });
  for (const card of cards) {
    const { effects = [] } = card;
    const kept = effects.filter(isSetSize).map((effect) => ({ ...effect, since: game.state.clock }));
    if (kept.length > 0) card.effects = [...effects.filter((effect) => !isSetSize(effect)), ...kept];
  }
}

function alter(game: Game, cards: readonly Permanent[], change: CreatureChange, seat: number | undefined): void {
  const run = (effect: PlainEffect): void => {
    act(game, reporting(seat), effect, { zone: 'battlefield', cards });
  };
  switch (change.verb) {
    case 'damage':
      run({ do: 'damage', what, amount: change.amount });
      break;
    case 'pump':
      run({ do: 'modify', what, power: change.power, toughness: change.toughness, grant: change.grant });
      break;
    case 'counters':
      run({ do: 'counters', what, counter: change.counter, count: change.count });
      break;
    case 'set':
      endEffects(game, cards, isSetSize);
      run({ do: 'modify', what, ...change.shape, until: 'forever' });
      break;
    case 'blank':
      blank(game, cards);
      break;
    case 'steal':
      run({ do: 'control', what });
      break;
    case 'tap':
    case 'untap':
    case 'freeze':
      run({ do: change.verb, what });
      break;
    case 'lock':
    case 'free':
    case 'goad':
      propose(game, { kind: 'status', cards, status: change.verb });
      break;
    default:
      throw new Error(`${change.verb} does not alter a permanent.`);
  }
}

/** These fit any permanent of the Horde's, and the rest only its creatures. */
const ON_ANYTHING: readonly CreatureChange['verb'][] = ['steal', 'tap', 'untap', 'freeze', 'blank', 'free'];

function changeCreature(game: Game, { target, change, count = 1, seat }: MoveOf<'creature'>): void {
  const { verb } = change;
  if (verb === 'return') {
    const cards = exactly(findCards(stacksOf(game, 'stolen'), target, count, 'stolen'), count);
    propose(game, { kind: 'control', cards, to: 'horde' });
    return;
  }
  if (verb === 'trigger') {
    setOff(game, findCards(stacksOf(game), target, Infinity, 'battlefield'), count);
    return;
  }
  if (verb === 'blocked') {
    const wounds = declareBlocks(game, findBlocks(game, [{ target, count, amount: change.amount }]));
    game.schedule([{ do: 'damage', amount: 0, sources: 0, infect: false, wounds }]);
    return;
  }
  const { stack, cards } = targeted(game, target, count);
  if (stack.zone === 'stolen' || !ON_ANYTHING.includes(verb)) requireHordeCreature(stack);
  if (verb !== 'free') noteTargeting(game, cards, seat);
  alter(game, cards, change, seat);
  if (verb === 'goad' && game.allied) game.note('Your team is its only opponent, so it attacks you all the same.');
  if (verb === 'goad' && !game.allied) game.notice({ about: 'goad-lasts' });
  if ((verb === 'tap' || verb === 'freeze' || verb === 'lock') && stack.card.attacking)
    game.note('It is already attacking, and still deals its damage.');
  if (verb !== 'free' && verb !== 'untap') warnIfUntargetable(game, stack);
}

export const CREATURES: Handlers<'creature'> = { creature: { run: changeCreature } };
