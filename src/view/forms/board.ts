import { stacksOf, type Game, type Stack } from '../../engine/index.js';
import { WIPES, type CreatureVerb, type Removal, type Sweep } from '../../model/move.js';
import { Refusal } from '../../model/refusal.js';
import type { TableView } from '../inputs.js';
import { DISCORD } from '../limits.js';
import { inBoardOrder } from '../panel/threat.js';
import type { Form } from '../screen.js';
import { clip } from '../text/markdown.js';
import { choicesOf, count, select, target, text, type Choice } from './fields.js';
import { wipeCost } from './wipe-cost.js';

const WAYS: Readonly<Record<Exclude<Removal, 'warp'>, string>> = {
  destroy: 'Destroy',
  exile: 'Exile',
  bounce: 'Return to hand',
  'no-regeneration': 'Destroy, with no regeneration',
  sacrifice: 'Sacrifice',
  top: 'On top of its library',
  bottom: 'Under its library',
  shuffle: 'Shuffle into its library',
};

const SWEPT: Readonly<Record<Sweep, string>> = {
  creatures: 'Creatures',
  attackers: 'Attackers',
  tokens: 'Tokens',
  artifacts: 'Artifacts',
  enchantments: 'Enchantments',
  nonland: 'All nonland permanents',
};

const VERBS: Readonly<Record<CreatureVerb, readonly [string, string]>> = {
  blocked: ['It blocked', 'Value: the damage that it took'],
  trigger: ['Set off its trigger', 'For a card that watches yours. How many: how often'],
  damage: ['Damage it', 'Value: how much'],
  pump: ['Pump or shrink this turn', 'Value: +2/+2, -3/-3, +1/+0 flying'],
  counters: ['Put counters on it', 'Value: +2 or -1'],
  tap: ['Tap it', 'Until it next untaps'],
  freeze: ['Freeze it', 'Tap it, and skip its next untap'],
  untap: ['Untap it', 'At once'],
  lock: ['It cannot attack or block', 'Like Pacifism'],
  blank: ['It loses its abilities', 'Until freed'],
  set: ['Set its base size', 'Value: 0/1, or 0/1 Insect indestructible'],
  free: ['Free it', 'Ends a lock, a loss of abilities and a set size'],
  goad: ['Goad it', 'For its next turn'],
  steal: ['Steal it', 'A player takes control'],
  return: ['Give it back', 'The Horde has a stolen card again'],
};

function permanents(game: Game): Stack[] {
  const stacks = [...inBoardOrder(stacksOf(game)), ...stacksOf(game, 'stolen')];
  if (stacks.length === 0)
    throw new Refusal('The Horde has nothing on the battlefield. Use Damage to hit the Horde itself.');
  // The players' own cards have a form of their own, so they must not cost the Horde's their select.
  const hordes = stacks.filter(({ zone, def }) => zone !== 'stolen' || def >= 0);
  return stacks.length > DISCORD.menuItems && hordes.length > 0 ? hordes : stacks;
}

export function removeForm({ game }: TableView): Form {
  const ways = choicesOf({ ...WAYS, warp: ['Shuffle in, and flip the top card', 'Like Chaos Warp'] });
  const which = target(game, permanents(game), 'Which');
  return {
    title: 'Remove',
    fields: [
      which.kind === 'select' ? { ...which, several: true } : which,
      select('how', 'How', ways, { value: 'destroy' }),
      count(),
      text('gift', 'A token that it gets for each', '3/3 Beast'),
    ],
    submit: { command: 'remove', options: {} },
  };
}

export function wipeForm({ game }: TableView): Form {
  const names = { ...WAYS, damage: 'Damage to each', shrink: '-N/-N this turn' };
  const costs = WIPES.map((how) => ({ how, cost: wipeCost(game, how) }));
  const ways = costs.map(({ how, cost }): Choice => ({
    value: how,
    label: `${names[how]}${cost?.lethal ? ' ☠ lethal' : ''}`,
    ...(cost && { description: clip(`On all creatures, this ${cost.words}`, DISCORD.itemText) }),
  }));
  const dying = costs.find(({ how }) => how === 'destroy')?.cost;
  const hint = dying && clip(`Destroying all ${dying.words}.`, DISCORD.itemText);
  return {
    title: 'Wipe',
    fields: [
      select('how', 'How', ways, { required: true, value: 'destroy', ...(hint && { hint }) }),
      text('amount', 'Amount, for damage or -N/-N', '3, or -2/-2'),
      select('what', 'What', choicesOf(SWEPT), { value: 'creatures' }),
      text('only', 'Only', 'Zombie, nontoken, power>=4'),
      text('except', 'Except', 'flying, black, or a name'),
    ],
    submit: { command: 'wipe', options: {} },
  };
}

export function creatureForm({ game }: TableView): Form {
  const verbs = choicesOf(VERBS).filter(({ value }) => value !== 'blocked' || game.rules.blocking !== 'never');
  return {
    title: 'Change a creature',
    fields: [
      target(game, permanents(game), 'Which'),
      select('do', 'What happens', verbs, { required: true }),
      text('value', 'Value, if it needs one', '3, +2/+2 or 0/1'),
      count(),
    ],
    submit: { command: 'creature', options: {} },
  };
}

export function edictForm(): Form {
  return {
    title: 'The Horde sacrifices',
    fields: [count(), text('what', 'What, if not any creature', 'artifact, nontoken, flying')],
    submit: { command: 'edict', options: {} },
  };
}
