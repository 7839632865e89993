import type { Ability, Restriction } from '../../model/ability.js';
import type { Alteration } from '../../model/alteration.js';
import { forPaperBearer } from '../../model/bearer.js';
import { isHandicap } from '../../model/harm.js';
import { isAbility, isKeyword, type Keyword } from '../../model/keyword.js';
import { abilityMatters } from '../../model/relevance.js';
import { onlySelf, type Amount, type Condition, type Filter, type Group, type Subject } from '../../model/selector.js';
import { hasTest, piecesOf } from '../../model/walk.js';
import { changes, type Change } from '../effects/boosts.js';
import { map, oneOf, optional, rule, series, table, unlessYours, type Parser } from '../parsing/combinators.js';
import { formula, type Quantity } from '../phrases/amounts.js';
import { mana } from '../phrases/atoms.js';
import type { Test } from '../phrases/comparisons.js';
import { condition } from '../phrases/conditions.js';
import { adjective, filterOf, groupOf, indefinite, isTold, noun } from '../phrases/nouns.js';
import { everyOne, type Thing } from '../phrases/subjects.js';
import { allOf, anyOf, ANYTHING, ATTACHED, not, SELF, THIS, unless } from '../phrases/terms.js';
import { insist, refuse, type Meaning, type Scope, type Text } from '../scope.js';
import { canBeGranted } from './granting.js';
import { host } from './happenings.js';
import { gifts } from './keywords.js';
import { chosenOnes } from './laws.js';
import { merged, reshaping } from './reshaping.js';
import { onlyYours } from './yours.js';

/* Static abilities that change permanents. */

type Static = Meaning<Text>;

const HOST: Subject = { pick: 'each', group: ATTACHED };

/** The one player that a Curse is on. */
const CURSED = { side: 'opponents', whose: 'target-opponent' } as const;

const bearer: Parser<Thing> = oneOf<Thing>(
  table<Thing>({
    '~': () => SELF,
    'it|he|she': ({ it }) => (it.is === 'self' ? SELF : it.is === 'either' ? HOST : refuse()),
    'enchanted creature|permanent': ({ card }) => (card.subtypes.includes('Aura') ? HOST : refuse()),
    'equipped creature': ({ card }) => ((card.yours ?? card.subtypes.includes('Equipment')) ? HOST : refuse()),
  }),
  map(host, (group) => (scope) => ({ pick: 'each', group: group(scope) })),
  rule`${noun} enchanted player controls`((phrase) =>
    onlyYours((scope) => ({ pick: 'each', group: { ...CURSED, filter: filterOf(phrase, scope, 'permanent') } })),
  ),
  everyOne,
  unlessYours(
    rule`~ and ${noun}`((phrase): Thing => (scope) => {
      const group = groupOf(phrase, scope);
      return group.side === 'you'
        ? { pick: 'each', group: { ...group, filter: anyOf(THIS.filter, group.filter) } }
        : refuse();
    }),
  ),
  map(chosenOnes, (group) => (scope) => ({ pick: 'each', group: group(scope) })),
);

/** One thing that is said of the subject. */
interface Trait extends Change {
  readonly shape?: Alteration;
  readonly law?: (group: Group) => Restriction;
}

function having(...keywords: readonly Keyword[]): Trait {
  return { gains: () => keywords, brief: false };
}

function obeying(law: NonNullable<Trait['law']>): Trait {
  return { law, brief: false };
}

const DISABLED = having("can't activate");

const lastingTrait = oneOf<Trait>(
  rule`[it] ${reshaping}`((shape) => ({ shape, brief: false })),
  rule`${reshaping} with ${gifts}`((shape, gains) => ({ shape, gains, brief: false })),
  rule`can't attack [or block] unless its|their controller pays ${mana}`((tax) =>
    obeying((group) => ({ rule: 'attack-tax', group, mana: tax })),
  ),
  table<Trait>({
    "(doesn't untap during its controller's untap step|don't untap during their controllers' untap steps)":
      having("doesn't untap"),
    "its|their activated abilities can't be activated [unless they're mana abilities]": DISABLED,
    "can't attack, block, or crew vehicles": having("can't attack", "can't block"),
    "can't be regenerated": having("can't be regenerated"),
    'is|are every creature type': having('changeling'),
    'is|are goaded': having('goaded'),
    "can't attack you [or planeswalkers you control|or a planeswalker you control]": obeying((group) => ({
      rule: 'no-attack',
      group,
      onYou: true,
    })),
    'attacks? each combat if able': obeying((group) => ({ rule: 'must-attack', group })),
  }),
);

const trait = oneOf<Trait>(
  map(changes, ([only, other]) => (other ? undefined : only)),
  map(lastingTrait, (each) => ({ ...each, gains: each.gains ?? (() => []) })),
);

const traits: Parser<readonly Trait[]> = oneOf<readonly Trait[]>(
  series(trait, 'and'),
  rule`${series(trait, 'and')} [,] and ${trait}`((most, last) => (most.length > 1 ? [...most, last] : undefined)),
);

/** Whether it would still take the card that grants it for a paper bearer, or go by what was done to that. */
function needsItsBearer(ability: Ability): boolean {
  const { amounts, conditions, subjects } = piecesOf({ abilities: [forPaperBearer(ability, ANYTHING)] });
  const acts = piecesOf({ abilities: [ability] }).subjects.some(({ pick }) => pick === 'self');
  return (
    [...amounts, ...conditions].some((each) => 'subject' in each && each.subject === 'self') ||
    subjects.some(({ pick }) => pick === 'self') ||
    (acts &&
      (subjects.some(({ pick }) => pick === 'it') || amounts.some((each) => each.of === 'result' || 'subject' in each)))
  );
}

/** Whether it is about each permanent that is boosted. */
function readsIt(amount: Amount): boolean {
  const { amounts, filters } = piecesOf({ amount });
  return (
    amounts.some((each) => 'subject' in each && each.subject === 'it') ||
    filters.some(({ is }) => is === 'it' || is === 'kin' || is === 'namesake')
  );
}

function countsPaperLikeIt(amount: Amount): boolean {
  const isLikeness = ({ is }: Filter): boolean => is === 'kin' || is === 'namesake';
  return piecesOf({ amount }).amounts.some(
    (each) => 'group' in each && each.group.side !== 'opponents' && hasTest(each.group.filter, isLikeness),
  );
}

function isAboutHost(condition: Condition | undefined): boolean {
  const { conditions, amounts } = piecesOf({ condition });
  return [...conditions, ...amounts].some((each) => 'subject' in each && each.subject === 'host');
}

/** The bot does not see a player's own permanents tap or attack. */
export function readsItsStance(condition: Condition | undefined): boolean {
  return piecesOf({ condition }).conditions.some(
    (each) =>
      each.if === 'matches' &&
      each.subject === 'self' &&
      hasTest(each.filter, ({ is }) => is === 'tapped' || is === 'attacking'),
  );
}

function anthem(subject: Thing, all: readonly Trait[], test?: Test, x?: Quantity): Static {
  return (scope) => {
    const { yours } = scope.card;
    scope.standing = true;
    scope.it = { is: 'self' };
    const holds = test?.(scope);
    if (isAboutHost(holds)) scope.it = { is: 'either' };
    const what = subject(scope);
    const group = 'group' in what ? what.group : THIS;
    const own = onlySelf(group.filter);
    insist(!group.zone && !isTold(yours ? { filter: group.filter } : group) && !all.some(({ brief }) => brief));
    if (!own) Object.assign(scope, { it: { is: 'ours' }, that: { is: 'ours' }, other: 'it' } satisfies Partial<Scope>);
    scope.x = x;
    const [size, second] = all.flatMap((change) => change.boost?.(scope) ?? []);
    const gains = all.flatMap((change) => change.gains?.(scope) ?? []);
    const shapes = all.flatMap(({ shape }) => shape ?? []);
    const shape = merged([...shapes, { grant: gains.filter(isKeyword) }]);
    const abilities = gains.filter(isAbility);
    insist(!second && abilities.every(canBeGranted) && shape.types?.length !== 0);
    // What one lord grants is not seen by another that grants.
    insist(
      gains.length + shapes.length === 0 ||
        (group.side === 'opponents' && !yours) ||
        !hasTest(group.filter, (each) => each.is === 'keyword' && each.keyword !== 'defender'),
    );
    const each = !own && size !== undefined && [size.power, size.toughness].some(readsIt);
    insist(!yours || own || !abilities.filter(abilityMatters).some(needsItsBearer));
    // The table sets one number for its paper cards, and this would need one for each permanent.
    insist(!yours || !each || group.side === 'you' || ![size.power, size.toughness].some(countsPaperLikeIt));
    insist(!yours || own || group.side === 'you' || !readsItsStance(holds));
    const provided = holds && { condition: holds };
    const laws = all.flatMap(({ law }): Ability[] =>
      law ? [{ kind: 'restriction', ...law(group), ...provided }] : [],
    );
    if (!size && shapes.length === 0 && (gains.length === 0 || (own && !holds))) return [...gains, ...laws];
    const { grant = [], ...rest } = shape;
    return [
      {
        kind: 'continuous',
        group,
        ...rest,
        ...size,
        ...(grant.length > 0 && { grant }),
        ...(abilities.length > 0 && { abilities }),
        ...(each && { each }),
        ...provided,
      },
      ...laws,
    ];
  };
}

const YOUR_TURN: Test = () => ({ if: 'your-turn' });
const whereX = optional(
  rule`, where x is ${formula}`((value) => value),
  undefined,
);

export const lasting: Parser<Test> = oneOf<Test>(
  rule`as long as ${condition}`((test) => test),
  table<Test>({ 'during your turn': YOUR_TURN, 'during turns other than yours': (scope) => unless(YOUR_TURN(scope)) }),
);

const wearer = oneOf<Meaning<unknown>>(host, table({ 'equipped creature': () => ATTACHED }));

const description = oneOf<Meaning<Filter>>(
  map(adjective, (filter) => () => filter),
  map(
    series(indefinite, 'or'),
    (all) => (scope) => anyOf(...all.map((phrase) => filterOf(phrase, { ...scope, standing: true }, 'permanent'))),
  ),
);

/** What holds only while the card is on a creature that is, or is not, of some kind. */
function ifWorn(subject: Meaning<unknown>, so: boolean, such: Meaning<Filter>, all: readonly Trait[]): Static {
  return (scope) => {
    subject(scope);
    // On a paper card, the players could not tell from the panel which part holds.
    insist(
      scope.card.yours ?? all.every(({ boost, shape, law }) => !shape && !law && !isHandicap(boost?.(scope) ?? {})),
    );
    const filter = allOf(ATTACHED.filter, so ? such(scope) : not(such(scope)));
    insist(!hasTest(filter, ({ is }) => is === 'tapped' || is === 'attacking'));
    const text = anthem(() => ({ pick: 'each', group: { ...ATTACHED, filter } }), all)(scope);
    // The button for a paper creature's new ability could not tell its kind.
    return text.some((each) => isAbility(each) && each.kind === 'continuous' && each.abilities?.some(abilityMatters))
      ? refuse()
      : text;
  };
}

export const boosting: Parser<Static> = oneOf<Static>(
  rule`${bearer} ${traits} ${whereX}`((subject, all, x) => anthem(subject, all, undefined, x)),
  rule`${lasting}, ${bearer} ${traits} ${whereX}`((test, subject, all, x) => anthem(subject, all, test, x)),
  // With a group as its subject, "it" in a closing condition would be each of them.
  rule`${bearer} ${traits} ${map(
    oneOf<Test>(
      lasting,
      rule`unless ${condition}`((test) => (scope) => unless(test(scope))),
      rule`if ${condition}`((test) => test),
    ),
    (test, tokens) => ({
      test,
      aboutIt: tokens.some((word) => /^(it|its|they)$/.test(word) || (word === "it's" && !tokens.includes('turn'))),
    }),
  )}`((subject, all, { test, aboutIt }) => (scope) => {
    insist(!aboutIt || subject({ ...scope, it: { is: 'self' } }).pick === 'self');
    return anthem(subject, all, test)(scope);
  }),
  rule`as long as ${wearer} ${table({ is: true, "isn't": false })} ${description}, it ${traits}`(ifWorn),
  rule`${wearer} ${traits} as long as it's ${description}`((subject, all, such) => ifWorn(subject, true, such, all)),
  rule`${wearer} ${traits} as long as it's ${description}. otherwise, it ${traits}`(
    (subject, all, such, others) => (scope) => [
      ...ifWorn(subject, true, such, all)({ ...scope }),
      ...ifWorn(subject, false, such, others)(scope),
    ],
  ),
  // Its partner is a paper card, which shares its buttons.
  rule`as long as ~ is paired with another creature, (both creatures|each of those creatures) ${traits}`((all) =>
    onlyYours((scope) => {
      const text = anthem(
        () => SELF,
        all,
        () => ({ if: 'told', text: 'it is paired', horde: true }),
      )(scope);
      const given = text.flatMap((each) =>
        isAbility(each) && each.kind === 'continuous' ? (each.abilities ?? []) : [],
      );
      insist(
        given
          .filter(abilityMatters)
          .every(
            (each) =>
              each.kind === 'activated' && !piecesOf({ abilities: [each] }).amounts.some(({ of }) => of === 'stat'),
          ),
      );
      return text;
    }),
  ),
  rule`you control ${host}`((group) => (scope) => [{ kind: 'continuous', group: group(scope), control: true }]),
  rule`activated abilities of ${everyOne} can't be activated [unless they're mana abilities]`((subject) =>
    anthem(subject, [DISABLED]),
  ),
  rule`enchanted creature's activated abilities can't be activated`(() => anthem(() => HOST, [DISABLED])),
);
