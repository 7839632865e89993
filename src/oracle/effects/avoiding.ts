import type { Effect, Toll } from '../../model/effect.js';
import type { Who } from '../../model/selector.js';
import { allEffects, whenTaken } from '../../model/walk.js';
import { list, oneOf, rule, table, type Parser } from '../parsing/combinators.js';
import { number, numeral } from '../phrases/atoms.js';
import { player } from '../phrases/subjects.js';
import { may } from '../phrases/terms.js';
import { branch, emit, forPlayers, insist, refuse, type Deed, type Meaning, type Scope } from '../scope.js';
import { chooseFirst } from './choosing.js';
import { toll } from './payments.js';

/* Effects that another player may pay to stop. */

type Tolls = readonly Meaning<Toll>[];

const tolls: Parser<Tolls> = list(toll, 'or');

/** Each way of paying is offered in turn. After the first, the payer is "that player". */
function threat(scope: Scope, payer: Who, [price, ...others]: Tolls, effects: readonly Effect[]): Effect {
  insist(price && payer !== 'you' && payer !== 'each-player');
  const inner = others.length > 0 ? [threat(scope, 'that-player', others, effects)] : effects;
  return {
    do: 'unless',
    payer: payer === 'target-player' ? 'target-opponent' : payer,
    toll: price(scope),
    effects: inner,
  };
}

const ONE_PLAYER: readonly Who[] = ['that-player', 'its-controller', 'defender'];

/** A player's way out of an effect on them alone. */
function onThemselves(deed: Deed, prices: Tolls): Deed {
  return (scope) => {
    const written = branch(scope, deed);
    const [effect, ...more] = whenTaken(written);
    insist(effect && more.length === 0 && 'who' in effect);
    const suffered = ONE_PLAYER.includes(effect.who) ? effect : { ...effect, who: 'that-player' as const };
    const demand = threat(scope, effect.who, prices, [suffered]);
    emit(scope, written[0]?.do === 'may' ? may(demand) : demand);
  };
}

/** The payer was named before the effect, which picks nothing. */
function stoppable(deed: Deed, payer: Meaning<Who>, prices: Tolls): Deed {
  return (scope) => {
    const who = payer({ ...scope });
    const effects = branch(scope, deed);
    const picks = (effect: Effect): boolean =>
      ('what' in effect && 'group' in effect.what) || ('who' in effect && effect.who !== 'you' && effect.who !== who);
    insist(effects.length > 0 && !allEffects(effects).some(picks));
    insist(ONE_PLAYER.includes(who) || who === 'active' || (who === 'target-opponent' && !scope.card.yours));
    emit(scope, threat(scope, who, prices, effects));
  };
}

const payer = oneOf(player, table<Meaning<Who>>({ they: ({ player: named }) => named ?? refuse() }));

/** What an opponent may take upon themselves, as "that player", to stop a player's card. */
export const penance: Parser<Meaning<Effect[]>> = oneOf<Meaning<Effect[]>>(
  rule`has|have ~ deal ${numeral} damage to them`((amount) => () => [
    { do: 'damage-player', who: 'that-player', amount },
  ]),
  rule`has|have you draw ${number} cards?`((amount) => () => [{ do: 'draw', who: 'you', amount }]),
  table<Meaning<Effect[]>>({
    'discards their hand': () => [{ do: 'discard-hand', who: 'that-player' }],
    'exiles all cards from their graveyard': () => [{ do: 'exile-graveyard', who: 'that-player' }],
  }),
);

export function avoidable(clause: Parser<Deed>): Parser<Deed> {
  return oneOf<Deed>(
    rule`${clause} unless (its controller|that creature's controller) ${penance}`((deed, price) =>
      forPlayers((scope) => {
        const otherwise = [chooseFirst(scope, deed)];
        emit(scope, { do: 'offer', player: 'its-controller', effects: price(scope), otherwise });
      }),
    ),
    rule`${clause} unless (they|that player) ${tolls}`(onThemselves),
    rule`${clause} unless (its controller|that creature's controller) ${tolls}`((deed, prices) => (scope) => {
      const effect = chooseFirst(scope, deed);
      emit(scope, threat(scope, 'its-controller', prices, [effect]));
    }),
    rule`${clause} unless ${payer} ${tolls}`(stoppable),
    rule`${player} may ${tolls}. if (they don't|the player doesn't|that player doesn't), ${clause}`(
      (who, prices, deed) => stoppable(deed, who, prices),
    ),
  );
}
