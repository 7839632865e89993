import type { AbilityOf, Cost } from '../../model/ability.js';
import type { Effect } from '../../model/effect.js';
import type { Amount } from '../../model/selector.js';
import { piecesOf } from '../../model/walk.js';
import { cost, spentBy } from '../effects/payments.js';
import { body } from '../effects/sentences.js';
import { list, map, oneOf, optional, rule, table, wordsUntil, type Parser } from '../parsing/combinators.js';
import { untokenize } from '../parsing/tokenize.js';
import { counterKind, mana } from '../phrases/atoms.js';
import { filterOf, noun, type Noun } from '../phrases/nouns.js';
import { alternative, inert } from '../phrases/terms.js';
import { insist, type Meaning, type Text } from '../scope.js';
import { onlyYours } from './yours.js';

/** Mana, a cost that the engine pays, the place that the card is used from, or the words of a player's own cost. */
type Price =
  | { readonly mana: string }
  | { readonly cost: Cost }
  | { readonly from: 'hand' }
  | { readonly own: string; readonly sacrifices?: Noun };

const X: Amount = { of: 'x' };
const anyWords = wordsUntil(/^[,:.]$/);

/** It falls on nothing that the bot keeps: not on life, nor on the card itself, nor on the Horde. */
const OWN_COST =
  /^(\{|(tap|untap|discard|sacrifice|exile|return|reveal|remove|put|mill|pay|forage|collect|blight|waterbend) )/i;
const KEPT = /~|\b(life|opponents?|players?|enchanted|equipped|loyalty)\b|\/P\}/i;

export const playersPrice: Parser<Price> = oneOf<Price>(
  table<Price>({
    'pay x life': { cost: { pay: 'life', count: X } },
    '(discard ~|exile ~ from your hand)': { from: 'hand' },
    'exert ~': { own: 'exert it' },
  }),
  rule`remove x ${counterKind} counters from ~`((counter) => ({ cost: { pay: 'counters', counter, count: X } })),
  map(
    rule`sacrifice x ${noun}`((phrase) => phrase),
    (phrase) => ({ own: `sacrifice X ${phrase.text}`, sacrifices: phrase }),
  ),
  map(anyWords, (_, tokens) => {
    const text = untokenize(tokens);
    if (!OWN_COST.test(text) || KEPT.test(text)) return undefined;
    return /^\{\S*$/.test(text) ? { mana: text } : { own: text.charAt(0).toLowerCase() + text.slice(1) };
  }),
);

const price = oneOf<Meaning<Price>>(
  map(mana, (symbols) => () => ({ mana: symbols })),
  map(cost, (each) => (scope) => ({ cost: each(scope) })),
  table<Meaning<Price>>({ 'exile ~ [from your graveyard]': () => ({ cost: { pay: 'exile-self' } }) }),
  map(playersPrice, (each) => onlyYours(() => each)),
);

const sentenceRest = wordsUntil(/^\.$/);

/** Whether it is once each turn. Where the Horde activates, it does so in its own main phase. A player keeps their own limits. */
const limit = optional(
  oneOf<Meaning<boolean>>(
    table({
      'activate only (as a sorcery|during your turn).': () => false,
      'activate only [as a sorcery and only|during your turn and only] once each turn.': () => true,
    }),
    map(
      list(
        rule`(activate only|activate no more|spend only|this ability costs|x can't be|any player may activate) ${sentenceRest}.`(
          () => true,
        ),
      ),
      () => onlyYours(() => false),
    ),
  ),
  () => false,
);

export const activated: Parser<Meaning<Text>> = map(
  rule`${list(price, ',')}: ${body} ${limit}`((prices, deed, once) => ({ prices, deed, once })),
  ({ prices, deed, once }, tokens) =>
    (scope) => {
      const { yours } = scope.card;
      const dead = tokens.join(' ').includes('~ from your graveyard');
      scope.it = { is: 'self' };
      const oncePerTurn = once(scope);
      const paid = prices.map((each) => each(scope));
      const costs = paid.flatMap((each) => ('cost' in each ? [each.cost] : []));
      const own = paid.flatMap((each) => ('own' in each ? [each.own] : [])).join(', ');
      const held = paid.some((each) => 'from' in each);
      const gone = held || costs.some(({ pay }) => pay === 'sacrifice-self' || pay === 'exile-self');
      scope.home = gone ? 'stack' : dead ? 'graveyard' : 'battlefield';
      scope.spent = spentBy(costs);
      if (yours && tokens.slice(0, tokens.indexOf(':')).some((word) => /^X$|\{X\}/.test(word))) scope.x = () => X;
      // What watches deaths has to see those of a cost that only X counts.
      const given = paid.flatMap((each): Effect[] =>
        'own' in each && each.sacrifices
          ? [{ do: 'edict', who: 'you', amount: X, filter: filterOf(each.sacrifices, scope, 'permanent') }]
          : [],
      );
      deed(scope);
      // The engine forgets what lords gave to a creature of the Horde's that paid with itself.
      const { amounts } = piecesOf({ effects: scope.effects });
      const sized = amounts.some((each) => each.of === 'stat' && each.stat !== 'manaValue' && each.subject === 'self');
      insist(yours ?? !(gone && sized));
      if (scope.effects.length === 0) {
        // A Horde that uses every ability would still pay for this one.
        insist(yours ?? costs.length === 0);
        if (costs.length === 0) return [inert('it changes nothing for the Horde')];
      }
      const ability: AbilityOf<'activated'> = {
        kind: 'activated',
        mana: paid.map((each) => ('mana' in each ? each.mana : '')).join(''),
        costs,
        ...(own !== '' && { own }),
        ...(dead && { zone: 'graveyard' }),
        ...(oncePerTurn && { oncePerTurn }),
        effects: [...given, ...scope.effects],
      };
      if (!yours || !(held || dead)) return [ability];
      // A player's hand and graveyard are paper, so they name the card as they use it.
      const use = { ...ability, costs: costs.filter(({ pay }) => pay !== 'exile-self') };
      return [{ kind: 'alternative', name: held ? 'channel' : 'graveyard', use }];
    },
);

/** What an activated ability that was not read in full comes to, going by the words on each side of its colon. */
export function unreadActivation(tokens: readonly string[], text: string): Text | undefined {
  const colon = tokens.indexOf(':');
  if (colon < 0 || /^(when|whenever|at|as|if)$/i.test(tokens[0] ?? '') || tokens.slice(0, colon).includes('.'))
    return undefined;
  const [before, after] = [tokens.slice(0, colon).join(' '), tokens.slice(colon + 1).join(' ')];
  if (/(any player|opponents?|controller) may activate/i.test(after)) return [{ kind: 'unread', text }];
  // A loyalty ability that it grants would be used under any rule set.
  if (/^\[[+−-]?\w+\]:/.test(text)) return [{ kind: 'unread', text }];
  if (/^Add [^.]*\.( Spend this mana only [^.]*\.)?$/.test(after)) return [inert('mana')];
  if (/discard ~|~ from your hand/i.test(before)) return [alternative('an ability used from the hand')];
  return [{ kind: 'unread', text, activated: true }];
}
