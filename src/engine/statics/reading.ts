import type { Filter } from '../../model/selector.js';
import { piecesOf, type Roots } from '../../model/walk.js';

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
  'keyword',
  'countered',
  'tapped',
  'damaged',
  'weaker',
  'stronger',
];
const ABOUT_IT: readonly Filter['is'][] = ['it', 'kin', 'namesake', 'weaker', 'stronger'];

function read(roots: Roots): Reading {
  const { effects, conditions, amounts, subjects, filters } = piecesOf(roots);
  const aspects = new Set<Aspect>();
  for (const { of } of amounts) {
    if (['stat', 'counters', 'greatest', 'total'].includes(of)) aspects.add('sizes').add('members');
    if (['count', 'hand', 'devotion', 'card-types', 'life'].includes(of)) aspects.add('members');
    if (of === 'life') aspects.add('life');
  }
  if (filters.some(({ is }) => ON_THE_CARD.includes(is))) aspects.add('sizes');
  if (subjects.some((subject) => 'group' in subject)) aspects.add('members');
  if (conditions.some((each) => ['bloodied', 'opponent', 'died', 'pays'].includes(each.if))) aspects.add('life');
  const whose = effects.map((each) =>
    'who' in each ? each.who : 'payer' in each ? each.payer : 'under' in each && each.under,
  );
  const subject =
    subjects.some((each) => each.pick === 'it' || ('group' in each && each.group.whose === 'that-player')) ||
    [...amounts, ...conditions].some((each) => 'subject' in each && each.subject === 'it') ||
    amounts.some((each) => each.of === 'event' || ('group' in each && each.group.whose === 'that-player')) ||
    filters.some(({ is }) => ABOUT_IT.includes(is)) ||
    effects.some((each) => each.do === 'counter') ||
    whose.some((who) => who === 'that-player' || who === 'its-controller');
  return { aspects, subject, singles: filters.some(({ is }) => is === 'attached' || is === 'card') };
}

const readings = new WeakMap<object, Reading>();

/** It is worked out once for each `key`, which is the ability or the list of effects that the roots come from. */
export function readingOf(key: object, roots: Roots): Reading {
  let reading = readings.get(key);
  if (!reading) readings.set(key, (reading = read(roots)));
  return reading;
}
