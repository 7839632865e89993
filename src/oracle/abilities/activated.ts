import type { Cost } from '../../model/ability.js';
import { piecesOf } from '../../model/walk.js';
import { cost, spentBy } from '../effects/payments.js';
import { body } from '../effects/sentences.js';
import { list, map, oneOf, optional, rule, table, type Parser } from '../parsing/combinators.js';
import { mana } from '../phrases/atoms.js';
import { alternative, inert } from '../phrases/terms.js';
import { insist, type Meaning, type Text } from '../scope.js';

const price = oneOf<Meaning<Cost | string>>(
  map(mana, (symbols) => () => symbols),
  cost,
  table<Meaning<Cost>>({ 'exile ~ [from your graveyard]': () => ({ pay: 'exile-self' }) }),
);

/** Where the Horde activates, it does so in its own main phase. */
const limit = optional(
  table({
    'activate only (as a sorcery|during your turn).': false,
    'activate only [as a sorcery and only|during your turn and only] once each turn.': true,
  }),
  false,
);

export const activated: Parser<Meaning<Text>> = map(
  rule`${list(price, ',')}: ${body} ${limit}`((prices, deed, oncePerTurn) => ({ prices, deed, oncePerTurn })),
  ({ prices, deed, oncePerTurn }, tokens) =>
    (scope) => {
      const dead = tokens.join(' ').includes('~ from your graveyard');
      scope.it = { is: 'self' };
      const paid = prices.map((each) => each(scope));
      const costs = paid.filter((each) => typeof each !== 'string');
      const gone = costs.some(({ pay }) => pay === 'sacrifice-self' || pay === 'exile-self');
      scope.home = gone ? 'stack' : dead ? 'graveyard' : 'battlefield';
      scope.spent = spentBy(costs);
      deed(scope);
      // The engine forgets what lords gave to a creature that paid with itself.
      const { amounts } = piecesOf({ effects: scope.effects });
      insist(
        !gone || !amounts.some((each) => each.of === 'stat' && each.stat !== 'manaValue' && each.subject === 'self'),
      );
      if (scope.effects.length === 0) {
        // A Horde that uses every ability would still pay for this one.
        insist(costs.length === 0);
        return [inert('looking at its library')];
      }
      const symbols = paid.filter((each) => typeof each === 'string').join('');
      return [
        {
          kind: 'activated',
          mana: symbols,
          costs,
          ...(dead && { zone: 'graveyard' }),
          ...(oncePerTurn && { oncePerTurn }),
          effects: scope.effects,
        },
      ];
    },
);

/** What an activated ability that was not read in full comes to, going by the words on each side of its colon. */
export function unreadActivation(tokens: readonly string[], text: string): Text | undefined {
  const colon = tokens.indexOf(':');
  if (colon < 0 || /^(when|whenever|at|as|if)$/i.test(tokens[0] ?? '') || tokens.slice(0, colon).includes('.'))
    return undefined;
  const [before, after] = [tokens.slice(0, colon).join(' '), tokens.slice(colon + 1).join(' ')];
  if (/(any player|opponents?|controller) may activate/i.test(after)) return [{ kind: 'unread', text }];
  if (/^Add [^.]*\.( Spend this mana only [^.]*\.)?$/.test(after)) return [inert('mana')];
  if (/discard ~|~ from your hand/i.test(before)) return [alternative('an ability used from the hand')];
  return [{ kind: 'unread', text, activated: true }];
}
