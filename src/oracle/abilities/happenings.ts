import type { Happening, Trigger } from '../../model/ability.js';
import { onlySelf, type Condition, type Group, type Side } from '../../model/selector.js';
import { hasTest } from '../../model/walk.js';
import { after, flag, map, oneOf, rule, table, unlessYours, type Parser } from '../parsing/combinators.js';
import { filterOf, groupOf, indefinite, isTold, noun, type Noun } from '../phrases/nouns.js';
import { allOf, anyOf, ANYTHING, atLeast, ATTACHED, ATTACKERS, not, ours, THIS, unless } from '../phrases/terms.js';
import { forHorde, insist, LOST, mention, refuse, type Meaning, type Scope } from '../scope.js';
import { onlyYours } from './yours.js';

/* Events that happen to an object: who it is, and what it does. */

/** It also sets up what "it", "that player" and "that much" mean in the effects. */
export type Event = Meaning<{
  readonly trigger: Trigger;
  readonly when?: Condition; /** A part of the event that may have to be asked about, as the ability resolves. */
  readonly asked?: Condition;
}>;

export interface Verb extends Pick<
  Extract<Trigger, { group: Group }>,
  'at' | 'anyDamage' | 'unplayed' | 'milled' | 'made' | 'aimer'
> {
  readonly on: Happening;
  readonly when?: Condition;
  /** The ability is about the opponents' creatures in that combat, and happens to each of them. */
  readonly foes?: 'blocker' | 'blocked';
  /** Whose graveyard it goes to, which stands for who controlled it. */
  readonly side?: 'you' | 'opponents';
  readonly walkersToo?: boolean;
  /** It is read only on a card of the Horde's. */
  readonly hordes?: boolean;
  /** What those opponents' creatures must be. */
  readonly such?: Noun;
}

export const attacked: Parser<Verb['at']> = table<Verb['at']>({
  you: 'you',
  'you (or a planeswalker|and/or one or more planeswalkers|and/or planeswalkers) you control': 'yours',
  '(an opponent|one of your opponents) [or a planeswalker an opponent controls|or a planeswalker they control]':
    'opponents',
  'enchanted player': 'host',
});

const victim = table<Pick<Verb, 'at' | 'walkersToo'>>({
  'a player': {},
  'a player or planeswalker|battle': { walkersToo: true },
  you: { at: 'you' },
  '(an opponent|one of your opponents|your opponents)': { at: 'opponents' },
  'enchanted player': { at: 'host' },
});

const graveyard = table<Pick<Verb, 'side'>>({
  'a graveyard': {},
  'your graveyard': { side: 'you' },
  "an opponent's graveyard": { side: 'opponents' },
});

const anyVerb: Parser<readonly Verb[]> = oneOf<readonly Verb[]>(
  table<readonly Verb[]>({
    'enters? [the battlefield]': [{ on: 'enters' }],
    '(dies?|is put into a graveyard from the battlefield)': [{ on: 'dies' }],
    'leaves? the battlefield': [{ on: 'leaves' }],
    'attacks?': [{ on: 'attacks' }],
    'attacks alone': [{ on: 'attacks', when: unless(atLeast(2, ATTACKERS)) }],
    blocks: [{ on: 'blocks' }],
    'becomes blocked': [{ on: 'blocked' }],
    'becomes blocked by a creature': [{ on: 'blocked', foes: 'blocker' }],
    'blocks a creature': [{ on: 'blocks', foes: 'blocked' }],
    'blocks or becomes blocked by a creature': [
      { on: 'blocks', foes: 'blocked' },
      { on: 'blocked', foes: 'blocker' },
    ],
    'deals? combat damage to a player': [{ on: 'hits' }],
    'deals? combat damage to an opponent': [{ on: 'hits', at: 'opponents' }],
    'is dealt damage': [{ on: 'damaged' }],
    'is put into a graveyard from anywhere': [{ on: 'buried' }],
    'deals combat damage': [{ on: 'deals' }],
    'deals damage': [{ on: 'deals', anyDamage: true }],
    'become blocked': [{ on: 'blocked' }],
    'becomes? tapped': [{ on: 'tapped' }],
    'attacks? a player': [{ on: 'attacks' }],
    "attacks and isn't blocked": [{ on: 'unblocked', hordes: true }],
    'becomes? untapped': [{ on: 'untapped', hordes: true }],
    'leaves? your graveyard': [{ on: 'unburied', side: 'you', hordes: true }],
    'transforms? into ~': [{ on: 'transformed', hordes: true }],
    'deals combat damage to a creature': [
      { on: 'wounds', foes: 'blocker', hordes: true },
      { on: 'blocks', foes: 'blocked', hordes: true },
    ],
  }),
  rule`${table<readonly Verb[]>({
    'becomes blocked by': [{ on: 'blocked', foes: 'blocker' }],
    blocks: [{ on: 'blocks', foes: 'blocked' }],
    'blocks or becomes blocked by': [
      { on: 'blocks', foes: 'blocked' },
      { on: 'blocked', foes: 'blocker' },
    ],
  })} a|an ${noun}`((verbs, such) =>
    such.text === 'creature' ? undefined : verbs.map((each) => ({ ...each, such, hordes: true })),
  ),
  rule`becomes the target of a spell ${flag('or ability')} ${table<Side>({ 'an opponent controls': 'opponents', 'you control': 'you', '': 'all' })}`(
    (abilities, side) => [{ on: 'targeted', aimer: { side, spellsOnly: !abilities } }],
  ),
  rule`attacks? ${attacked}`((at) => [{ on: 'attacks', at }]),
  rule`deals? combat damage to ${victim}`((whom) => [{ on: 'hits', ...whom }]),
  rule`deals? damage to ${victim}`((whom) => [{ on: 'hits', ...whom, anyDamage: true }]),
  rule`is|are put into ${graveyard} from ${table<Happening>({ 'the battlefield': 'dies', anywhere: 'buried' })}`(
    (whose, on) => [{ on, ...whose }],
  ),
  table<readonly Verb[]>({
    'is|are put into a graveyard from a library': [{ on: 'buried', milled: true, hordes: true }],
    'is|are put into your graveyard from your library': [{ on: 'buried', side: 'you', milled: true, hordes: true }],
  }),
  rule`is|are put into ${graveyard} from anywhere other than the battlefield`((whose) => [
    { on: 'buried', ...whose, unplayed: true },
  ]),
);

export const verb = unlessYours(anyVerb, (verbs) => verbs.some(({ hordes }) => hordes));

function watched(phrase: Noun): Meaning<Group> {
  return (scope) => {
    const isCard = phrase.head === 'card';
    const group: Group = isCard
      ? { side: 'all', filter: allOf(filterOf(phrase, scope, 'card'), not({ is: 'token' })) }
      : groupOf(phrase, scope);
    // Watching is done without the ability's `it`.
    insist(!group.zone && !isTold(group) && !hasTest(group.filter, ({ is }) => is === 'kin' || is === 'namesake'));
    return group;
  };
}

export const EQUIPPED: Group = ours(ATTACHED.filter);

/** What an Aura is on. */
export const host: Parser<Meaning<Group>> = table<Meaning<Group>>({
  'enchanted creature|permanent|artifact|enchantment|land|planeswalker': ({ card }) =>
    card.subtypes.includes('Aura') ? ATTACHED : refuse(),
});

export interface Actor {
  readonly group: Meaning<Group>;
  readonly together?: boolean;
}

export const actor: Parser<Actor> = oneOf<Actor>(
  table({ '~': { group: () => THIS }, 'equipped creature': { group: () => EQUIPPED } }),
  map(host, (group) => ({ group })),
  unlessYours(
    oneOf<Actor>(
      after('whenever', table({ 'it|he|she': { group: () => THIS } })),
      // It is never bestowed.
      table<Actor>({
        '~ or enchanted creature': { group: ({ card }) => (card.types.includes('creature') ? THIS : refuse()) },
      }),
    ),
  ),
  rule`~ or equipped creature`(() => ({ group: forHorde(() => ours(anyOf(THIS.filter, ATTACHED.filter))) })),
  table<Actor>({
    'a source an opponent controls': { group: onlyYours(() => ({ side: 'opponents', filter: ANYTHING })) },
  }),
  map(indefinite, (phrase) => ({ group: watched(phrase) })),
  rule`~ or a|an|another ${noun}`((phrase) => ({
    group: (scope: Scope) => {
      const { side, filter } = watched(phrase)(scope);
      return side === 'opponents' ? refuse() : { side, filter: anyOf(THIS.filter, filter) };
    },
  })),
  rule`one or more ${noun}`((phrase) => ({ group: watched(phrase), together: true })),
);

/** Only an opponent's creature attacks or hits its controller, and only the Horde's are seen to do so to the players. */
function narrowed(group: Group, { side, at }: Verb, { card }: Scope): Group {
  const atPlayers = at === 'opponents' && !card.yours ? 'you' : undefined;
  const narrow = side ?? (at === 'you' || at === 'yours' ? 'opponents' : atPlayers);
  if (!narrow || onlySelf(group.filter) || group === ATTACHED) return group;
  insist(group.side === 'all' || group.side === narrow);
  return { ...group, side: narrow };
}

export function happening(deed: Verb, subject: Meaning<Group>, together = false): Event {
  return (scope) => {
    const { on, when, foes, anyDamage, unplayed, milled, made, aimer } = deed;
    const { yours } = scope.card;
    const group = narrowed(subject(scope), deed, scope);
    // Its controller's own creatures attack nobody but opponents.
    const at = deed.at === 'opponents' && (!yours || (group.side === 'you' && !anyDamage)) ? undefined : deed.at;
    // The Horde's blows at a planeswalker are no hits.
    insist(!deed.walkersToo || group.side === 'you');
    // "Alone" counts its controller's attackers.
    insist(!when || group.side === 'you' || !yours);
    const own = onlySelf(group.filter);
    scope.aimed = on === 'targeted';
    scope.watched = !own || foes !== undefined;
    const gone = on === 'dies' || on === 'buried';
    const hurts = on === 'hits' || on === 'deals' || on === 'damaged';
    // A reported sum does not say which of a player's creatures dealt it, so each has to be told of.
    insist(on !== 'deals' || !together);
    if (own) {
      scope.it = { is: 'self' };
      scope.home = gone ? 'graveyard' : on === 'leaves' || on === 'cast' ? 'stack' : 'battlefield';
      if (scope.card.cost.includes('X') && (on === 'enters' || on === 'cast')) scope.x = () => ({ of: 'x' });
    } else if (on === 'unburied') {
      mention(scope, LOST);
    } else if (group.side === 'you' && on !== 'leaves') {
      mention(scope, { is: 'ours', dead: gone, ...(together && { many: true }) });
      scope.trigger = scope.that;
    } else if (!together) {
      mention(scope, { is: 'either', gone: gone || on === 'leaves' });
      if (gone) scope.trigger = scope.that;
    }
    // An Aura has followed its bearer to the graveyard by the time that this resolves.
    if (!yours && group === ATTACHED && on === 'dies') scope.home = 'graveyard';
    if (foes !== undefined)
      mention(
        scope,
        own
          ? { is: 'foes', filter: allOf({ is: foes }, ...(deed.such ? [filterOf(deed.such, scope, 'permanent')] : [])) }
          : refuse(),
      );
    if (foes !== undefined) scope.it = { is: 'self' };
    const isOwn = group.side === 'you' || (!yours && group === ATTACHED);
    scope.combat = isOwn && !anyDamage && ['attacks', 'blocked', 'hits', 'unblocked', 'wounds'].includes(on);
    scope.fighting = !yours && (on === 'blocks' || on === 'attacks');
    if (on === 'hits' && scope.combat) scope.player = 'defender';
    else if (on === 'hits' || on === 'targeted' || group.side === 'opponents') scope.player = 'that-player';
    if (together !== hurts) scope.much = { of: 'event' };
    const details = {
      ...(together && { together }),
      ...(at && { at }),
      ...(anyDamage && { anyDamage }),
      ...(unplayed && { unplayed }),
      ...(milled && { milled }),
      ...(made && { made }),
      ...(aimer && { aimer }),
    };
    return { trigger: { on, group, ...details }, ...(when && { when }) };
  };
}
