import { isPermanentCard, type CardType } from '../../model/card.js';
import type { Reference, WhichPlayer } from '../../model/selector.js';
import { allEffects, hasTest, namesIt, piecesOf, whenTaken } from '../../model/walk.js';
import { table, type Parser } from '../parsing/combinators.js';
import { insist, refuse, type Meaning, type Referent, type Scope } from '../scope.js';

/* Words for an object or a player that the ability already knows. The engine asks about one that is on paper. */

const ITSELF: Reference = { subject: 'self' };
const IT: Reference = { subject: 'it' };
const PAID: Reference = { subject: 'it', name: 'paid' };

export function seen(referent: Referent): Reference {
  return referent.is === 'self' ? ITSELF : referent.is === 'foes' || referent.is === 'lost' ? refuse() : IT;
}

function fills(referent: Referent | undefined, role: 'spell' | undefined): boolean {
  if (referent?.is === 'ours') return referent.role === role;
  return referent?.is === 'theirs' || referent?.is === 'either';
}

/** A token that was just made is "it" or "that token". "That creature" is then what set the ability off. */
function seenAs({ that, trigger, spell }: Scope, role?: 'spell'): Reference {
  if (fills(that, role)) return IT;
  if (role && spell) return { subject: 'it', name: 'trigger' };
  insist(fills(trigger, role));
  return { subject: 'it', name: 'trigger' };
}

/** "That land" is not a creature that has been picked since, but the land that set the ability off. */
function thatLand(scope: Scope): Reference {
  const pick = allEffects(scope.effects).findLast(namesIt);
  const filter = pick && 'what' in pick && 'group' in pick.what ? pick.what.group.filter : undefined;
  const names = (type: CardType): boolean =>
    !!filter && hasTest(filter, (test) => test.is === 'type' && test.type === type);
  if (!names('creature') || names('land')) return seenAs(scope);
  return scope.watched ? { subject: 'it', name: 'trigger' } : refuse();
}

/** What an edict has just taken, or else what the cost took. */
function sacrificed({ effects, spent }: Scope): Reference {
  const done = whenTaken(effects);
  const at = done.findLastIndex((effect) => effect.do === 'edict' || effect.do === 'sacrifice');
  const edict = done[at];
  if (!edict) return spent === 'others' ? PAID : refuse();
  insist(edict.do === 'edict' && edict.amount === 1 && !edict.who.startsWith('each'));
  return done.slice(at + 1).every((effect) => 'who' in effect) ? IT : refuse();
}

export function canBeAttached({ card }: Scope, word: 'enchanted' | 'equipped'): boolean {
  return card.subtypes.includes(word === 'enchanted' ? 'Aura' : 'Equipment');
}

/** A static ability cannot ask about a paper card that it is on. */
function host(word: 'enchanted' | 'equipped'): Meaning<Reference> {
  return (scope) => (canBeAttached(scope, word) && !scope.standing ? { subject: 'host' } : refuse());
}

function its(scope: Scope): Reference {
  const { it, that, card, picked, effects } = scope;
  if (scope.spell && it.is === 'lost' && !picked && that === scope.trigger) return IT;
  if (it.is === 'self' && !isPermanentCard(card)) return seenAs(scope);
  // Once both the card and another creature have been named, it could be either's.
  insist(it.is !== 'self' || (that.is !== 'ours' && that.is !== 'either'));
  insist(it.is !== 'self' || that.is !== 'theirs' || card.types.includes('creature'));
  const paid = !picked && piecesOf({ effects }).amounts.some((each) => 'name' in each && each.name === PAID.name);
  return paid ? PAID : seen(it);
}

/** An object whose traits can be read. */
export const known: Parser<Meaning<Reference>> = table<Meaning<Reference>>({
  '~': () => ITSELF,
  'it|him|her': ({ it }) => seen(it),
  'that creature|permanent|artifact|enchantment|card': (scope) => seenAs(scope),
  'that land': thatLand,
  'that spell': (scope) => seenAs(scope, 'spell'),
  'the sacrificed creature|permanent|artifact|enchantment': sacrificed,
  'enchanted creature|permanent': host('enchanted'),
  'equipped creature': host('equipped'),
});

export const whose: Parser<Meaning<Reference>> = table<Meaning<Reference>>({
  "~'s": () => ITSELF,
  'its|his|her': its,
  "that creature's|card's|permanent's|artifact's|enchantment's|equipment's|wall's": (scope) => seenAs(scope),
  "the creature's": (scope) => seenAs(scope),
  "the amassed army's": ({ effects, card }) => (!card.yours && effects.at(-1)?.do === 'amass' ? IT : refuse()),
  "that|the spell's": (scope) => seenAs(scope, 'spell'),
  "the sacrificed creature's|permanent's|artifact's|enchantment's": sacrificed,
  "enchanted creature's|permanent's": host('enchanted'),
  "equipped creature's": host('equipped'),
});

/** "That player", where the engine can find them before the effect happens. Several are taken one by one. */
export function thatPlayer(scope: Scope): WhichPlayer | 'you' {
  const { player, targeted, helps } = scope;
  if (player === 'you' || player === 'target-opponent' || player === 'defender') return player;
  if (player === 'that-player' || player === 'its-controller') return player;
  if (player === 'target-player' && !helps && !targeted?.helped) return player;
  insist(player === 'each-opponent' || player === 'each-player' || player === 'active');
  scope.several.pending = true;
  return 'that-player';
}

function itsController({ that }: Scope): WhichPlayer | 'you' {
  return that.is === 'theirs' || that.is === 'either' ? 'its-controller' : refuse();
}

const defender: Meaning<WhichPlayer> = ({ combat }) => (combat ? 'defender' : refuse());

export const someone: Parser<Meaning<WhichPlayer | 'you'>> = table<Meaning<WhichPlayer | 'you'>>({
  '(that player|that opponent|they)': thatPlayer,
  "(its|that creature's|that spell's) controller": itsController,
  'defending player': defender,
  'target opponent': () => 'target-opponent',
});

export const someones: Parser<Meaning<WhichPlayer | 'you'>> = table<Meaning<WhichPlayer | 'you'>>({
  "(that player's|that opponent's|their)": thatPlayer,
  "(its|that creature's|that spell's) controller's": itsController,
  "defending player's": defender,
  "target opponent's": () => 'target-opponent',
  "target player's": () => 'target-player',
});
