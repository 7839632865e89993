import type { Ability } from '../../model/ability.js';
import type { Filter } from '../../model/selector.js';
import type { Counted } from '../../model/unseen.js';
import { hasTest, piecesOf, type Roots } from '../../model/walk.js';

/** The parts of the game that an effect may change and an amount may depend on. `sizes` takes in all that is on a card. */
export type Aspect = 'sizes' | 'members' | 'life';

/** What some piece of the language depends on. */
export interface Reading {
  readonly aspects: ReadonlySet<Aspect>;
  /** Anything about what set its trigger off. */
  readonly subject: boolean;
  /** What its own card is attached to, or one card of the game. */
  readonly singles: boolean;
}

const ON_THE_CARD: readonly Filter['is'][] = [
  'stat',
  'compared',
  'keyword',
  'countered',
  'marked',
  'tapped',
  'damaged',
  'weaker',
  'stronger',
];
const LIFE: readonly Counted['of'][] = ['life', 'player', 'lives', 'gained', 'lost'];
const MEMBERS: readonly Counted['of'][] = [
  'count',
  'variety',
  'hand',
  'devotion',
  'card-types',
  'deaths',
  'told',
  'track',
  'done',
  'cards',
  'cast',
  ...LIFE,
];
const ABOUT_SUBJECT: readonly unknown[] = ['that-player', 'its-controller', 'its-owner'];
const ABOUT_IT: readonly Filter['is'][] = ['it', 'kin', 'namesake', 'weaker', 'stronger'];

function read(roots: Roots): Reading {
  const { effects, conditions, amounts, subjects, filters } = piecesOf(roots);
  const aspects = new Set<Aspect>();
  for (const { of } of amounts) {
    if (['stat', 'counters', 'greatest', 'total'].includes(of)) aspects.add('sizes').add('members');
    if (MEMBERS.includes(of)) aspects.add('members');
    if (LIFE.includes(of)) aspects.add('life');
  }
  if (filters.some(({ is }) => ON_THE_CARD.includes(is))) aspects.add('sizes');
  if (subjects.some((subject) => 'group' in subject)) aspects.add('members');
  if (conditions.some((each) => each.if === 'told' || each.if === 'outnumbered')) aspects.add('members');
  if (conditions.some((each) => ['bloodied', 'opponent', 'died', 'pays'].includes(each.if))) aspects.add('life');
  const whose = [...effects, ...amounts, ...conditions].flatMap((each) => [
    'who' in each && each.who,
    'whose' in each && each.whose,
    'payer' in each && each.payer,
    'player' in each && each.player,
    'under' in each && each.under,
  ]);
  const subject =
    subjects.some((each) => each.pick === 'it' || ('group' in each && ABOUT_SUBJECT.includes(each.group.whose))) ||
    [...amounts, ...conditions].some((each) => 'subject' in each && each.subject === 'it') ||
    amounts.some((each) => each.of === 'event' || ('group' in each && ABOUT_SUBJECT.includes(each.group.whose))) ||
    filters.some(({ is }) => ABOUT_IT.includes(is)) ||
    effects.some((each) => each.do === 'counter' || 'dealer' in each) ||
    whose.some((who) => ABOUT_SUBJECT.includes(who));
  const singles =
    conditions.some((each) => each.if === 'entered') ||
    amounts.some((each) => each.of === 'done' && each.filter && hasTest(each.filter, ({ is }) => is === 'self')) ||
    filters.some(({ is }) => ['attached', 'card', 'blocker', 'blocked', 'on-self'].includes(is)) ||
    [...amounts, ...conditions].some((each) => 'subject' in each && each.subject === 'host') ||
    whose.includes('host');
  return { aspects, subject, singles };
}

/** Whether any of these abilities hangs on a life total. */
export function readsLife(abilities: readonly Ability[]): boolean {
  return readingOf(abilities, { abilities }).aspects.has('life');
}

const readings = new WeakMap<object, Reading>();

/** It is worked out once for each `key`, which is the ability or the list of effects that the roots come from. */
export function readingOf(key: object, roots: Roots): Reading {
  let reading = readings.get(key);
  if (!reading) readings.set(key, (reading = read(roots)));
  return reading;
}
