import { abilitiesOf } from '../../model/ability.js';
import type { EffectOf } from '../../model/effect.js';
import type { Context } from '../../model/frame.js';
import { Objection } from '../../model/objection.js';
import type { Permanent } from '../../model/permanent.js';
import type { Filter, Subject } from '../../model/selector.js';
import { verdictOn, type Facts } from '../../model/verdict.js';
import { ON_PAPER } from '../board/cards.js';
import { stillInPlay } from '../board/memory.js';
import { propose } from '../changes/propose.js';
import { relocate } from '../changes/zones.js';
import { askCreatures } from '../flow/ask.js';
import type { Game } from '../game.js';
import { auraAim } from '../../model/aura-aim.js';
import { scopeOf } from '../statics/layers.js';
import { mostPicked, withNumbersIn } from '../statics/limits.js';
import { askingScope, bind, bindPicked, doing, instruct, setResult } from './context.js';
import { takings } from './making.js';
import { act } from './objects.js';
import { whoseTurn } from './referents.js';
import { resolveCopies } from './spell-copies.js';
import { subjectsOf } from './subjects.js';

/* Taking control of the players' cards, by an effect or by an Aura. A paper creature is described, and then tracked. */

const CREATURE: Filter = { is: 'type', type: 'creature' };
const ARTIFACT: Filter = { is: 'type', type: 'artifact' };
const CREATURES: readonly Facts[] = [[CREATURE], [CREATURE, ARTIFACT]];
const OTHERS = (['artifact', 'enchantment', 'land', 'planeswalker'] as const).map((type): Facts => [
  { is: 'type', type },
]);

function mayBeOneOf(kinds: readonly Facts[], what: Subject): boolean {
  return 'group' in what ? verdictOn(what.group.filter, kinds, true) !== false : kinds === CREATURES;
}

/** Asks for the creatures among what is taken, whose amounts are numbers, and puts them on the table as the players'. */
function described(game: Game, context: Context, what: Subject): Permanent[] {
  if (!mayBeOneOf(CREATURES, what)) return [];
  const most = mostPicked(scopeOf(game, context), what);
  const topic = {
    ask: 'steal',
    aim: game.rules.choices.aim,
    ...(what.pick === 'each' ? { all: true } : most > 1 && { most }),
    ...('group' in what ? { group: what.group } : { about: true }),
    ...(mayBeOneOf(OTHERS, what) && { others: true }),
    ...whoseTurn(context),
  } as const;
  const cards = askCreatures(game, topic, context.self.def);
  if (cards.length > 1 && what.pick !== 'each' && !('count' in what))
    throw new Objection({ why: 'one-creature', name: game.defOf(context.self).name });
  return relocate(game, takings(game, cards, { to: 'battlefield', controller: 'team', cause: 'take', by: 'horde' }));
}

/** What is no creature stays on paper, for the effects that follow. Returns false when there was nothing to take. */
export function takeControl(game: Game, context: Context, written: EffectOf<'control'>): boolean {
  const what = withNumbersIn(askingScope(game, context), written.what);
  const effect = { ...written, what };
  const found = subjectsOf(game, context, effect);
  const asks = found.unseen === true && context.you === 'horde';
  const creatures = asks ? described(game, context, what) : [];
  const room = what.pick === 'each' || creatures.length < mostPicked(scopeOf(game, context), what);
  const paper = asks && room && mayBeOneOf(OTHERS, what);
  if (creatures.length > 0 || paper) instruct(game, context, effect);
  const cards = [...found.cards, ...creatures];
  setResult(
    context,
    act(game, context, effect, { ...found, zone: creatures.length > 0 ? 'battlefield' : found.zone, cards }),
  );
  bindPicked(context, cards, paper, what);
  if (found.countered) return false;
  return cards.length > 0 || paper || context.you !== 'horde' || what.pick !== 'target';
}

/** Whether it is an Aura of the Horde's that takes control of what it is on. */
export function steals(game: Game, { self, you }: Context): boolean {
  const def = game.defOf(stillInPlay(game, self) ?? self);
  return you === 'horde' && abilitiesOf(def, 'continuous').some(({ control }) => control);
}

/** The `since` of what the Horde's Aura goes on, or nothing where there is no such permanent. It may ask. */
export function hostFor(game: Game, context: Context, written: EffectOf<'attach'>): number | undefined {
  const what = withNumbersIn(askingScope(game, context), written.what);
  const aim = { ...written, what };
  const { cards, unseen } = subjectsOf(game, context, aim, []);
  const takes = cards.length === 0 && unseen === true && steals(game, context);
  const [host] = takes ? described(game, context, what) : cards;
  if (host) return host.since;
  if (!unseen || (takes && !mayBeOneOf(OTHERS, what))) return undefined;
  instruct(game, context, aim);
  return ON_PAPER;
}

/** An Aura that `steals` goes from one permanent to another. */
export function moveAura(game: Game, context: Context, effect: EffectOf<'attach'>): void {
  const card = stillInPlay(game, context.self);
  const host = card && hostFor(game, context, effect);
  const to = game.state.zones.battlefield.find(({ since }) => since === host);
  if (card && to) propose(game, { kind: 'attach', card, to });
  else if (card && host === ON_PAPER) card.attachedTo = ON_PAPER;
  game.touch();
  bind(context, to ? [to] : [], host === ON_PAPER);
}

/** A copy of the Horde's Aura spell becomes a token, with a target of its own (CR 707.10f). Returns false for any other card. */
export function copyAura(game: Game, context: Context): boolean {
  const card = game.defOf(context.self);
  const aim = context.you === 'horde' ? auraAim(card) : undefined;
  const attachedTo = aim && hostFor(game, context, aim);
  if (attachedTo === undefined) return aim !== undefined;
  if (context.self.since === undefined) {
    bind(context, resolveCopies(game, context, 1, { attachedTo }));
    return true;
  }
  const tokens = [{ def: game.indexOf({ ...card, token: true }), count: 1 }];
  const passage = { ...doing(context), to: 'battlefield', cause: 'create', attachedTo } as const;
  bind(context, propose(game, { kind: 'create', tokens, passage, times: 1 }));
  return true;
}
