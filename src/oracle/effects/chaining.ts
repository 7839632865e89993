import type { Effect } from '../../model/effect.js';
import { sidesOf } from '../../model/harm.js';
import type { Condition } from '../../model/selector.js';
import { hasTest, whenTaken } from '../../model/walk.js';
import { flag, list, map, oneOf, optional, rule, token, wordsUntil, type Parser } from '../parsing/combinators.js';
import { untokenize } from '../parsing/tokenize.js';
import { numeral } from '../phrases/atoms.js';
import { atLeast, may, RESULT, unless } from '../phrases/terms.js';
import { branch, emit, forHorde, insist, LOST, mention, type Deed, type Scope } from '../scope.js';
import { hasTarget } from './checks.js';
import { topCardTest } from './library.js';

/* Sentences of the Horde's that hang on how the one before went. */

const DONE = atLeast(1, RESULT);

/** What is sure to be done once it is chosen, so that "if you do" needs no test. */
export const CERTAIN: readonly Effect['do'][] = ['gain-life', 'lose-life', 'draw', 'create', 'damage-player'];
const ALSO_CERTAIN: readonly Effect['do'][] = [
  'amass',
  'mill',
  'discard-hand',
  'track',
  'damage-any',
  'tempt',
  'exile-top',
];
/** What gives, as its result, how many cards it took. */
const COUNTED: readonly Effect['do'][] = [
  'exile',
  'bounce',
  'sacrifice',
  'tuck',
  'destroy',
  'reanimate',
  'cast',
  'counters',
  'transform',
  'attach',
  'tap',
  'untap',
];

function askIfTaken(scope: Scope): Condition {
  scope.effects.push({ do: 'ask', text: 'was there one for it to take?', answer: 'yes-no', likely: true });
  return DONE;
}

/** How to tell that the last effect was done. Nothing, where it surely was. */
function testOf(scope: Scope): Condition | undefined {
  const last = whenTaken(scope.effects).at(-1);
  insist(last);
  if ([...CERTAIN, ...ALSO_CERTAIN].includes(last.do)) return undefined;
  if (last.do === 'modify' && last.what.pick === 'self') return undefined;
  // Only a creature is asked for as it is taken, and with none the ability ends.
  if (last.do === 'control' && last.what.pick === 'target' && !last.what.optional && last.what.count === undefined)
    return hasTest(last.what.group.filter, (test) => test.is === 'type' && test.type !== 'creature')
      ? askIfTaken(scope)
      : undefined;
  if (last.do === 'dig' && (last.take ?? 1) === 1) return DONE;
  if ((last.do === 'edict' || last.do === 'discard') && last.who === 'you' && last.amount === 1) return DONE;
  insist('what' in last && COUNTED.includes(last.do) && !('count' in last.what) && last.what.pick !== 'each');
  // Removing fewer counters than it says would count as done.
  insist(last.do !== 'counters' || typeof last.count !== 'number' || last.count === -1 || last.count > 0);
  if (!('group' in last.what)) {
    insist(last.do !== 'tap' && (last.what.pick === 'self' || scope.trigger?.is !== 'either'));
    return DONE;
  }
  if (!sidesOf(last).yours && last.what.pick === 'target' && last.what.optional) return askIfTaken(scope);
  // The players are asked whether there is such a target before anything is done.
  insist(!sidesOf(last).theirs || (last.what.pick === 'target' && !last.what.optional));
  return sidesOf(last).theirs ? undefined : DONE;
}

/** In "amass. When you do, target…", a missing target does not undo the first part (CR 603.12). */
function aimApart({ effects }: Scope, done: number): void {
  const aims = effects.slice(done).some((effect) => effect.do !== 'control' && hasTarget(effect));
  if (aims && ['create', 'amass', 'mill'].includes(effects[done - 1]?.do ?? ''))
    effects.push({ do: 'if', condition: DONE, effects: effects.splice(done) });
}

function hanging(scope: Scope, test: Condition, then?: Deed, otherwise?: Deed): void {
  const before = { ...scope };
  const effects = then ? branch(scope, then) : [];
  const others = otherwise && branch(before, otherwise);
  mention(scope, LOST);
  emit(
    scope,
    then
      ? { do: 'if', condition: test, effects, ...(others && { otherwise: others }) }
      : { do: 'if', condition: unless(test), effects: others ?? [] },
  );
}

/** With no test to go by, what follows an option is part of it, since the Horde may decline that. */
function within(scope: Scope, then?: Deed, otherwise?: Deed): void {
  const at = scope.effects.length - 1;
  const option = scope.effects[at];
  const others = option?.do === 'may' && otherwise && branch({ ...scope }, otherwise);
  then?.(scope);
  if (option?.do !== 'may') return aimApart(scope, at + 1);
  const effects = [...option.effects, ...scope.effects.splice(at).slice(1)];
  scope.effects.push({ ...option, effects, ...(others && { otherwise: others }) });
}

/** What the players may do with their own paper cards alone, to have something happen. */
const theirOption = map(
  rule`any player|opponent may ${map(wordsUntil(/^\.$/), (_, tokens) => untokenize(tokens))}. if (a player does|they do|an opponent does),`(
    (text) => text,
  ),
  (text) => (/^(sacrifice|discard|exile|tap) /.test(text) && !/~|\b(you|your|it|life)\b/.test(text) ? text : undefined),
);

const band = oneOf<readonly [number, number]>(
  rule`${numeral} — ${numeral}`((least, most) => [least, most] as const),
  token((word) => (/^\d+\+$/.test(word) ? ([Number.parseInt(word, 10), Infinity] as const) : undefined)),
  map(numeral, (only) => [only, only] as const),
);

const die = oneOf<number>(
  token((word) => (/^d(4|6|8|10|12|20)$/.test(word) ? Number(word.slice(1)) : undefined)),
  rule`six-sided die`(() => 6),
);

export const ROLLED = { of: 'result', name: 'roll' } as const;

export const rolling: Parser<Deed> = rule`roll a ${die}`((sides) =>
  forHorde((scope) => emit(scope, { do: 'flip', sides, as: ROLLED.name })),
);

/** `run` is a statement with the sentences that refer to it. */
export function chains(clauses: Parser<Deed>, run: Parser<Deed>): Parser<Deed> {
  const failing = rule`. (if you don't|if you can't|otherwise), ${run}`((deed) => deed);
  return map(
    oneOf<Deed>(
      rule`[then] ${flag('you may')} [have] ${clauses} ${oneOf<readonly [Deed | undefined, Deed | undefined]>(
        rule`. if|when you do, ${run} ${optional(failing, undefined)}`((then, otherwise) => [then, otherwise] as const),
        rule`. (if you don't|if you can't|if you didn't put a card into your hand this way|if you didn't put a card onto the battlefield this way), ${run}`(
          (otherwise) => [undefined, otherwise] as const,
        ),
      )}`((free, first, [then, otherwise]): Deed => (scope) => {
        const start = scope.effects.length;
        first(scope);
        const test = testOf(scope);
        if (free) scope.effects.push(may(...scope.effects.splice(start)));
        if (test) hanging(scope, test, then, otherwise);
        else within(scope, then, otherwise);
      }),
      rule`${topCardTest}, ${run} ${optional(failing, undefined)}`(
        ({ look, free }, then, otherwise): Deed =>
          (scope) => {
            look(scope);
            const willing: Deed = (inner) => {
              const start = inner.effects.length;
              then(inner);
              inner.effects.push(may(...inner.effects.splice(start)));
            };
            hanging(scope, DONE, free ? willing : then, otherwise);
          },
      ),
      rule`${theirOption} ${run}`((text, then): Deed => (scope) => {
        emit(scope, { do: 'ask', text: `does any of you ${text.replaceAll('their', 'your')}?`, answer: 'yes-no' });
        hanging(scope, DONE, then);
      }),
    ),
    forHorde,
  );
}

/** A roll's table of results, each of which is a `paragraph`. */
export function rollTable(paragraph: Parser<Deed>): Parser<Deed> {
  const row = rule`${band} ${token((word) => word === '|' || undefined)} ${paragraph}`((range, _, deed) => ({
    range,
    deed,
  }));
  return rule`${paragraph} ${list(row)}`((opening, rows): Deed => (scope) => {
    opening(scope);
    insist(scope.effects.at(-1)?.do === 'flip');
    for (const { range, deed } of rows) {
      const [least, most] = range;
      const conditions = [atLeast(least, ROLLED), ...(most === Infinity ? [] : [unless(atLeast(most + 1, ROLLED))])];
      emit(scope, { do: 'if', condition: { if: 'all', conditions }, effects: branch({ ...scope }, deed) });
    }
  });
}
