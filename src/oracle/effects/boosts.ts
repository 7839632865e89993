import type { Alteration, Duration } from '../../model/alteration.js';
import { COLORS, COLOR_NAMES } from '../../model/card.js';
import { isHandicap } from '../../model/harm.js';
import { isAbility, isKeyword, keywordName, type Keyword } from '../../model/keyword.js';
import { canBeGranted } from '../abilities/granting.js';
import { gifts } from '../abilities/keywords.js';
import { reshaping } from '../abilities/reshaping.js';
import { restriction } from '../abilities/restrictions.js';
import { flag, map, oneOf, rule, series, table, unlessYours, type Parser } from '../parsing/combinators.js';
import { boost, perEach, type Boost } from '../phrases/amounts.js';
import { plainKeyword } from '../phrases/atoms.js';
import { act, isOwn, pronoun, thing, type Thing } from '../phrases/subjects.js';
import { CREATURE } from '../phrases/terms.js';
import { emit, forHorde, insist, inTurn, type Deed, type Meaning, type Text } from '../scope.js';
import { duration } from './control.js';
import { leave } from './lasting.js';
import { sufferer } from './namesakes.js';
import { inPlay } from './objects.js';

/** One thing that is said of a creature. `brief` is whether it ends by saying that it lasts this turn. */
export interface Change {
  readonly boost?: Boost;
  readonly gains?: Meaning<Text>;
  readonly brief: boolean;
}

const thisTurn = flag('(until end of turn|this turn|until end of combat|this combat)');

export const changes: Parser<Change[]> = series(
  oneOf<Change>(
    rule`[each|also] gets? [an additional] ${boost} ${perEach} ${thisTurn}`((size, each, brief) => ({
      boost: size(each),
      brief,
    })),
    map(
      rule`[each|also] gets? [an additional] ${boost} until end of turn ${perEach}`((size, each) => each && size(each)),
      (size) => ({ boost: size, brief: true }),
    ),
    rule`[each|also] (gains?|has|have) ${gifts} ${thisTurn}`((gains, brief) => ({ gains, brief })),
    unlessYours(
      rule`can attack this turn as though it|they didn't have defender`((): Change => ({
        gains: () => ['attacks despite defender'],
        brief: true,
      })),
    ),
    rule`${restriction} ${thisTurn}`((keywords, brief) => ({ gains: () => keywords, brief })),
  ),
  'and',
);

const possessor = table<Thing>({
  "target creature's": () => ({ pick: 'target', group: { side: 'all', filter: CREATURE } }),
});

type Shape = Omit<Alteration, 'control'>;

/** A change that a spell or ability can make besides those of a static one. */
const shifts: Parser<(Change & { readonly shape?: Shape })[]> = oneOf(
  changes,
  rule`${reshaping} ${thisTurn}`((shape, brief) => [{ shape, brief }]),
  rule`${reshaping} [,] and ${changes}`((shape, all) => [{ shape, brief: false }, ...all]),
  rule`${changes} [,] and ${reshaping} ${thisTurn}`((all, shape, brief) => [...all, { shape, brief }]),
);

function pump(subject: Thing, all: readonly (Change & { readonly shape?: Shape })[], until: Duration = 'turn'): Deed {
  return (scope) => {
    insist(until !== 'source' || scope.home === 'battlefield');
    const what = inPlay(scope, subject);
    if ('group' in what) scope.other = 'lost';
    const [size, second] = all.flatMap((change) => change.boost?.(scope) ?? []);
    scope.other = 'self';
    insist(!second);
    const shape = all.find((change) => change.shape)?.shape;
    const gained = all.flatMap((change) => change.gains?.(scope) ?? []);
    const grant = [...(shape?.grant ?? []), ...gained.filter(isKeyword)];
    const abilities = gained.filter(isAbility);
    // Nothing keeps what is given for a while to a creature on paper.
    const isTheirs =
      'group' in what
        ? what.group.side === 'opponents' || (what.pick === 'each' && what.group.side === 'all')
        : !isOwn(scope, what);
    insist(
      abilities.length === 0 ||
        (!scope.card.yours && !isTheirs && abilities.every(canBeGranted) && !isHandicap({ ...size, grant })),
    );
    // For a whole group these are rules, which bind those that arrive later too.
    insist(what.pick !== 'each' || !grant.includes("can't attack"));
    const evades = !size && !shape && abilities.length === 0 && grant.every((each) => each === "can't be blocked");
    if (evades && !scope.card.yours && what.pick === 'each' && what.group.side === 'you' && until === 'turn')
      return leave(scope, [{ kind: 'continuous', group: what.group, grant }], until);
    act(scope, {
      do: 'modify',
      what,
      ...(!shape && { power: 0, toughness: 0 }),
      ...shape,
      ...size,
      ...(grant.length > 0 && { grant }),
      ...(abilities.length > 0 && { abilities }),
      ...(until !== 'turn' && { until }),
    });
  };
}

function oneOfThese(subject: Thing, keywords: readonly Keyword[]): Deed {
  return forHorde((scope) => {
    const what = inPlay(scope, subject);
    const modes = keywords.map((keyword) => ({
      label: keywordName(keyword),
      effects: [{ do: 'modify', what, grant: [keyword] } as const],
    }));
    emit(scope, { do: 'modes', count: 1, modes });
  });
}

function isOpenEnded(all: readonly Change[]): boolean {
  return !all.some(({ brief }) => brief);
}

export const boostDeed: Parser<Deed> = oneOf<Deed>(
  rule`${sufferer} ${shifts}`((subject, all) => (all.at(-1)?.brief ? pump(subject, all) : undefined)),
  rule`${sufferer} ${shifts} ${duration}`((subject, all, until) =>
    until !== 'turn' && isOpenEnded(all) ? pump(subject, all, until) : undefined,
  ),
  rule`${duration}, ${sufferer} ${shifts}`((until, subject, all) =>
    until === 'turn' || isOpenEnded(all) ? pump(subject, all, until) : undefined,
  ),
  rule`until end of turn, ${sufferer} ${changes} [,] and ${sufferer} ${changes}`((one, first, two, second) =>
    inTurn([pump(one, first), pump(two, second)]),
  ),
  rule`${thing} gains? your choice of ${series(plainKeyword, 'or')} until end of turn`((subject, keywords) =>
    oneOfThese(subject, keywords),
  ),
  rule`${thing} gains? protection from the color of your choice until end of turn`((subject) =>
    oneOfThese(
      subject,
      COLORS.map((color) => ({
        is: 'protection',
        from: { is: 'color', color },
        words: `protection from ${COLOR_NAMES[color]}`,
      })),
    ),
  ),
  rule`${pronoun} assigns no combat damage this turn`((subject) =>
    forHorde((scope) => {
      const what = inPlay(scope, subject);
      insist(isOwn(scope, what));
      emit(scope, { do: 'modify', what, grant: ['no combat damage'] });
    }),
  ),
  rule`switch ${possessor} power and toughness until end of turn`((subject) =>
    pump(subject, [{ shape: { switched: true }, brief: true }]),
  ),
);

/** A change with no end is a whole sentence about what was just named, since in a longer one the end may be shared. */
export const forGood: Parser<Deed> = rule`${pronoun} ${shifts}`((subject, all) =>
  isOpenEnded(all) ? pump(subject, all, 'forever') : undefined,
);
