import { controllerOf } from '../../model/controller.js';
import type { Permanent } from '../../model/permanent.js';
import { groupedBy } from '../board/tally.js';
import type { Blow, Dealer } from '../changes/change.js';
import { damageInstead, damageRules } from '../changes/damage-rules.js';
import type { Game } from '../game.js';
import { playersChoose } from '../policy/choose.js';
import { shuffled } from '../random.js';
import { traitsOf } from '../statics/layers.js';
import { isProtected, type Known } from '../statics/matching.js';
import { strikeOf, type DamageStep } from './timing.js';

/* Combat damage between an attacker and blockers that are all on the battlefield, whichever side attacks (CR 510.1). */

export function dealer(game: Game, card: Permanent): Dealer {
  const source = card.controller === undefined ? undefined : card.def;
  return { you: controllerOf(card), card, traits: traitsOf(game, card), source };
}

interface Foe extends Known {
  /** What has to be assigned to it before any tramples over. */
  readonly lethal: number;
}

function foesOf(game: Game, attacker: Dealer): Foe[] {
  const touches = attacker.traits.keywords.includes('deathtouch');
  game.work += game.state.zones.battlefield.length / 8;
  return game.state.zones.battlefield
    .filter((card) => card.blocking === attacker.card.since && controllerOf(card) !== attacker.you)
    .map((card) => {
      const traits = traitsOf(game, card);
      const left = Math.max(0, traits.toughness - (card.damage ?? 0));
      return { card, traits, lethal: touches ? Math.min(1, left) : left };
    })
    .filter(({ traits }) => traits.creature);
}

function excessOver(foes: readonly Foe[], { traits }: Dealer, power: number): number {
  return traits.keywords.includes('trample') ? foes.reduce((left, { lethal }) => left - lethal, power) : -1;
}

/** What a blocked attacker assigns past its blockers. */
export function tramplesOver(game: Game, card: Permanent, step: DamageStep): number {
  const from = dealer(game, card);
  return Math.max(0, excessOver(foesOf(game, from), from, strikeOf(card, from.traits, step)));
}

function isHurt(game: Game, from: Dealer, { card, traits, lethal }: Foe): boolean {
  return !isProtected(traits, from) && damageInstead(lethal, damageRules(game, from, card, true)) >= lethal;
}

function withers({ traits: { keywords } }: Dealer): boolean {
  return keywords.includes('infect') || keywords.includes('wither');
}

/** The strongest first. Where the players break ties, it starts with the one that leaves the least for the others. */
function inKillingOrder(game: Game, { you }: Dealer, foes: readonly Foe[]): Foe[] {
  const { aim } = game.rules.choices;
  if (you === 'horde' && aim === 'random') return foes.length > 1 ? shuffled(game, foes) : [...foes];
  const lenient = you === 'horde' && aim === 'your-choice';
  return foes.toSorted(
    (a, b) =>
      b.traits.power - a.traits.power ||
      (lenient ? b.lethal - a.lethal : b.traits.manaValue - a.traits.manaValue || a.lethal - b.lethal),
  );
}

export function labelOf({ traits: { name, power, toughness } }: Known): string {
  const size = `${power}/${toughness}`;
  return name.includes(size) ? name : `${name} ${size}`;
}

/** `within` are those that `left` could kill, in order. The players choose for their own, and may break the Horde's ties. */
function nextVictim(game: Game, from: Dealer, within: readonly Foe[], left: number): Foe | undefined {
  const [first] = within;
  const theirs = from.you !== 'horde';
  const enough = within.reduce((sum, { lethal }) => sum + lethal, 0) <= left;
  if (!first || enough || (!theirs && game.rules.choices.aim !== 'your-choice')) return first;
  const open = groupedBy(theirs ? within : within.filter(({ traits }) => traits.power === first.traits.power), labelOf);
  const topic = { ask: 'combat', choice: 'kill', name: from.traits.name } as const;
  return open.get(playersChoose(game, topic, [...open.keys()]))?.[0];
}

/** It kills one after another while it can. What is left goes to one that it could not kill, or else to the first. */
function divide(game: Game, from: Dealer, all: readonly Foe[], power: number): Map<Foe, number> {
  if (excessOver(all, from, power) >= 0) return new Map(all.map((foe) => [foe, foe.lethal]));
  const foes = inKillingOrder(game, from, all);
  const hurt = foes.filter((foe) => isHurt(game, from, foe));
  const mortal = hurt.filter(({ traits }) => withers(from) || !traits.keywords.includes('indestructible'));
  const shares = new Map<Foe, number>();
  let left = power;
  for (;;) {
    game.work += mortal.length;
    const within = mortal.filter((foe) => !shares.has(foe) && foe.lethal <= left);
    const victim = nextVictim(game, from, within, left);
    if (!victim) break;
    shares.set(victim, victim.lethal);
    left -= victim.lethal;
  }
  const rest = [...mortal, ...hurt].find((foe) => !shares.has(foe)) ?? hurt[0] ?? foes[0];
  if (rest) shares.set(rest, (shares.get(rest) ?? 0) + left);
  return shares;
}

/** The blows that a blocked attacker and its blockers deal each other in this step. It may ask. */
export function exchange(game: Game, card: Permanent, step: DamageStep): Blow[] {
  const from = dealer(game, card);
  const foes = foesOf(game, from);
  const power = strikeOf(card, from.traits, step);
  const passes = card.controller === undefined && from.traits.keywords.includes('damage past blockers');
  const dealt = power > 0 && !passes ? [...divide(game, from, foes, power)] : [];
  return [
    ...dealt.map(([foe, amount]) => ({ from, to: [foe.card], amount })),
    ...foes.map((foe) => ({ from: dealer(game, foe.card), to: [card], amount: strikeOf(foe.card, foe.traits, step) })),
  ].filter(({ amount }) => amount > 0);
}
