import {
  ask,
  damageInstead,
  damageRules,
  has,
  isUnder,
  livingSeats,
  printedTraits,
  propose,
  traitsOf,
  type Dealer,
  type Game,
} from '../../engine/for-parts.js';
import type { CardDef } from '../../model/card.js';
import type { Player } from '../../model/controller.js';
import type { Frame } from '../../model/frame.js';
import type { Permanent } from '../../model/permanent.js';
import { FOG, TAKE } from '../../model/prompt.js';
import { CARD_NAME, definePart, whole } from '../loading/define-part.js';
import { task } from './casting.js';
import { headsOf } from './heads.js';

function dealerCalled(game: Game, name: string): Dealer {
  const card: CardDef = {
    name,
    cost: '',
    types: [],
    subtypes: [],
    colors: [],
    keywords: [],
    abilities: [],
    challenge: true,
  };
  const def = game.indexOf(card);
  return { you: 'horde', card: { id: 0, def }, traits: printedTraits(card), source: def };
}

function isBeforeTheBite(frame: Frame): boolean {
  return (frame.do === 'step' && frame.step === 'combat') || (frame.do === 'task' && frame.task === 'bite');
}

function isReadyNextTurn(game: Game, card: Permanent): boolean {
  if (!card.tapped) return true;
  return !card.frozen && !card.counters?.stun && !has(game, card, "doesn't untap") && !isUnder(game, 'no-untap', card);
}

/**
 * Creatures of this type never attack. Instead the Horde, as `name`, deals combat damage to every player in one hit: so
 * much for `each` that is untapped, or `elite` for one that is Elite.
 */
export const bite = definePart({
  id: 'bite',
  params: { name: CARD_NAME, subtype: CARD_NAME, each: whole(0), elite: whole(0) },
  part({ name, subtype, each, elite }) {
    const sumOf = (game: Game, heads: readonly Permanent[]): number =>
      heads.reduce(
        (sum, card) => sum + game.setting(traitsOf(game, card).subtypes.includes('Elite') ? 'elite-bite' : 'bite'),
        0,
      );
    const untapped = (game: Game): Permanent[] => headsOf(game, subtype).filter(({ tapped }) => !tapped);
    return {
      settings: { bite: each, 'elite-bite': elite },
      says: {
        settings: {
          bite: (value) => `a ${subtype} bites for ${value}`,
          'elite-bite': (value) => `an elite ${subtype} bites for ${value}`,
        },
      },
      abilities: [
        {
          from: 'the rules',
          ability: {
            kind: 'restriction',
            rule: 'no-attack',
            group: { side: 'you', filter: { is: 'subtype', subtype } },
          },
        },
      ],
      step(game, step) {
        if (step === 'combat' && game.mark('bite')) game.schedule([task('bite')]);
      },
      tasks: {
        bite(game) {
          const amount = sumOf(game, untapped(game));
          const from = dealerCalled(game, name);
          const { life, drains } = game.rules;
          const victims: Player[] = life.shared ? ['team'] : livingSeats(game);
          const players = life.shared && drains === 'each' ? game.state.party : 1;
          const most = Math.max(...victims.map((to) => damageInstead(amount, damageRules(game, from, to, true))));
          const topic = { ask: 'hit', amount: most * players, source: from.source } as const;
          const stops = most > 0 && !game.state.neverResponds;
          if (stops && ask(game, { ...topic, choices: [TAKE, FOG], default: TAKE }) === FOG) {
            game.note('All combat damage is prevented.');
            return;
          }
          const blows = victims.map((to) => ({ from, to, amount, players }));
          propose(game, { kind: 'damage', blows, combat: true, source: from.source });
        },
      },
      panel(game) {
        const { turn } = game.state;
        const toCome = turn.side === 'horde' && game.state.agenda.some(isBeforeTheBite);
        const heads = toCome ? untapped(game) : headsOf(game, subtype).filter((card) => isReadyNextTurn(game, card));
        return { counters: [{ key: 'bite', label: toCome ? 'Bite' : 'Next bite', value: sumOf(game, heads) }] };
      },
    };
  },
});
