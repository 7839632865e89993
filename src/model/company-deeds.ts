import type { Trigger } from './ability.js';
import { mayHave, type Company } from './company.js';
import type { Effect } from './effect.js';
import { piecesOf } from './walk.js';

/* What some cards can make happen to a Horde, and what they have a use for. */

export function readsLifeGain({ abilities }: Company): boolean {
  return (
    abilities.some(
      (each) => each.kind === 'triggered' && each.trigger.on === 'gains-life' && each.trigger.whose !== 'opponents',
    ) || piecesOf({ abilities }).amounts.some((amount) => amount.of === 'gained' && amount.side !== 'opponents')
  );
}

interface Source {
  readonly effects: readonly Effect['do'][];
  /** In text that the table applies. */
  readonly word: string;
}

/** What happens to a Horde only where one of its own cards does it. */
const SOURCES: Partial<Record<Trigger['on'], Source>> = {
  'gains-life': { effects: ['gain-life'], word: 'life' },
  draws: { effects: ['draw'], word: 'draw' },
  tempted: { effects: ['tempt'], word: 'tempts' },
  rolls: { effects: ['flip'], word: 'roll' },
  'wins-flip': { effects: ['flip'], word: 'flip' },
  proliferates: { effects: ['proliferate'], word: 'proliferate' },
  energized: { effects: ['track'], word: '{e}' },
};

export function mayHappen(company: Company, on: Trigger['on']): boolean {
  const source = SOURCES[on];
  if (!source || company.words.includes(source.word)) return true;
  if (on === 'gains-life' && mayHave(company, { is: 'keyword', keyword: 'lifelink' })) return true;
  return company.effects.some((effect) => source.effects.includes(effect.do));
}

/** Whether one of its cards has the Horde sacrifice another, which the players' seldom ask of what is no creature. */
export function sacrifices({ abilities, effects, words }: Company): boolean {
  const costs = abilities.flatMap((each) => ('costs' in each ? (each.costs ?? []) : []));
  return (
    words.includes('sacrifice') ||
    costs.some(({ pay }) => pay.startsWith('sacrifice')) ||
    effects.some((each) => each.do === 'sacrifice' || each.do === 'edict' || each.do === 'unless')
  );
}

export function spendsEnergy({ abilities, words }: Company): boolean {
  const { amounts } = piecesOf({ abilities });
  const watches = abilities.some((each) => each.kind === 'triggered' && each.trigger.on === 'energized');
  return (
    watches || words.includes('{e}') || amounts.some((amount) => amount.of === 'track' && amount.track === 'energy')
  );
}

export function usesGraveyard({ abilities, effects, words }: Company): boolean {
  const { subjects, amounts } = piecesOf({ abilities });
  const costs = abilities.flatMap((each) => ('costs' in each ? (each.costs ?? []) : []));
  return (
    words.includes('graveyard') ||
    costs.some(({ pay }) => pay === 'exile-dead') ||
    abilities.some((each) => each.kind === 'graveyard-cast' || ('zone' in each && each.zone !== undefined)) ||
    abilities.some((each) => each.kind === 'triggered' && each.trigger.on === 'buried') ||
    effects.some((each) => ['reanimate', 'cast', 'swap-dead', 'shuffle-graveyard'].includes(each.do)) ||
    amounts.some(({ of }) => of === 'card-types') ||
    [...subjects, ...amounts].some((each) => 'group' in each && each.group.zone && each.group.side !== 'opponents')
  );
}
