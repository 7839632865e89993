import type { Ability, Replacement, Restriction, Trigger } from '../../model/ability.js';
import { controllerOf, type Controller } from '../../model/controller.js';
import type { Permanent } from '../../model/permanent.js';
import { RULE } from '../board/cards.js';
import type { Game } from '../game.js';
import type { RuleAbility } from '../rules/part.js';

/** What an ability is looked up by. */
export type Heading = Trigger['on'] | Replacement['would'] | Restriction['rule'] | Ability['kind'];

export function headingOf(ability: Ability): Heading {
  if (ability.kind === 'triggered') return ability.trigger.on;
  if (ability.kind === 'replacement') return ability.would;
  return ability.kind === 'restriction' ? ability.rule : ability.kind;
}

const bits = new Map<Heading, number>();

/** Headings may share a bit, so a mask only rules abilities out. Most searches end there. */
export function bitOf(heading: Heading): number {
  let bit = bits.get(heading);
  if (bit === undefined) bits.set(heading, (bit = 1 << (bits.size % 30)));
  return bit;
}

const masks = new WeakMap<readonly Ability[], number>();

function maskOf(abilities: readonly Ability[]): number {
  let mask = masks.get(abilities);
  if (mask === undefined) {
    mask = abilities.reduce((all, ability) => all | bitOf(headingOf(ability)), 0);
    masks.set(abilities, mask);
  }
  return mask;
}

export function mayTrigger(abilities: readonly Ability[], on: Trigger['on']): boolean {
  return abilities.length > 0 && (maskOf(abilities) & bitOf(on)) !== 0;
}

/** Something whose abilities work: a permanent of either side, a card or emblem in the command zone, or a rule. */
export interface Holder {
  readonly card: Permanent;
  readonly you: Controller;
  readonly abilities: readonly Ability[];
  readonly mask: number;
  /** A rule's name for itself. */
  readonly from?: string;
}

export function holderOf(card: Permanent, abilities: readonly Ability[]): Holder {
  return { card, you: controllerOf(card), abilities, mask: maskOf(abilities), from: undefined };
}

const ruleHolders = new WeakMap<RuleAbility, Holder>();

function holderOfRule(rule: RuleAbility): Holder {
  let holder = ruleHolders.get(rule);
  if (!holder) {
    const { from, ability } = rule;
    holder = { card: RULE, you: 'horde', abilities: [ability], mask: bitOf(headingOf(ability)), from };
    ruleHolders.set(rule, holder);
  }
  return holder;
}

/** Those that the layers cannot touch: the rules, then the command zone. */
export function standingHolders(game: Game): Holder[] {
  const holders: Holder[] = [];
  for (const { abilities = [] } of game.rules.having.abilities) {
    for (const rule of typeof abilities === 'function' ? abilities(game) : abilities) holders.push(holderOfRule(rule));
  }
  for (const card of game.state.zones.command)
    if (!card.phased) holders.push(holderOf(card, game.defOf(card).abilities));
  return holders;
}

export function nameOf(game: Game, { card, from }: Pick<Holder, 'card' | 'from'>): string {
  return from ?? game.defOf(card).name;
}

function worksWhenBuried(ability: Ability): boolean {
  return ability.kind === 'triggered' && ability.zone !== undefined;
}

/** The Horde's cards whose triggers work from its graveyard. */
export function buriedHolders(game: Game): Holder[] {
  return game.state.zones.graveyard
    .filter((card) => game.defOf(card).abilities.some(worksWhenBuried))
    .map((card) => holderOf(card, game.defOf(card).abilities.filter(worksWhenBuried)));
}
