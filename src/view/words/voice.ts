import { ignoresOwnSpells, type Game } from '../../engine/index.js';
import type { CardDef } from '../../model/card.js';
import { UNNAMED } from '../../model/permanent.js';
import type { Amount, Side } from '../../model/selector.js';
import { remembered } from '../remembered.js';

export interface Actor {
  readonly words: string;
  /** It takes a plural verb. */
  readonly many: boolean;
}

/** Cards are described as the players see them: "you" is the players, whatever the card itself would say. */
export interface Voice {
  /** The card that is being described. */
  readonly card: CardDef;
  readonly controller: 'horde' | 'players';
  /** The players are each other's opponents too. */
  readonly rivals?: boolean;
  /** How many times the Horde's "each opponent" hits the shared life. Absent where there is no such total. */
  readonly drains?: number;
  /** The Horde's own spells do not set this card off. */
  readonly deaf?: boolean;
  /** The card is being looked up, so there is room for what a panel leaves out. */
  readonly full?: boolean;
  /** It is the Horde's card that speaks to the players, who have not read it. */
  readonly relayed?: boolean;
  /** What the card calls itself, where "it" would be taken for something else. */
  readonly self?: string;
  /** These effects all hang on one condition. */
  readonly proviso?: boolean;
  /** The one player that an effect has fallen on. */
  readonly player?: string;
  /** What "that one" and "that player" are, where the game has settled it. */
  readonly it?: Actor;
  readonly that?: Actor;
  /** What set the ability off, or what was last acted on, may be several cards. */
  readonly several?: boolean;
  /** What the trigger's "that much" is. */
  readonly event?: string;
  /** What the effect just before has counted. */
  readonly result?: string;
  /** What earlier effects have worked out, by name. */
  readonly known?: Readonly<Record<string, Amount>>;
}

export type Wording<T> = (piece: T, voice: Voice) => string;

/** A side as the reader knows it. `rivals` is the Horde and the other players together. */
export type Camp = Voice['controller'] | 'rivals' | 'all';

export function campOf(side: Side, { controller, rivals }: Voice): Camp {
  if (side === 'all') return 'all';
  if (side === 'you') return controller;
  return controller === 'horde' ? 'players' : rivals ? 'rivals' : 'horde';
}

const voicesOf = remembered<CardDef, Map<string, Voice>>(() => new Map());

function watchesEveryCast({ abilities }: CardDef): boolean {
  return abilities.some(
    (each) => each.kind === 'triggered' && each.trigger.on === 'cast' && each.trigger.group.side === 'all',
  );
}

function drainsIn({ rules, state }: Game): number | undefined {
  if (!rules.life.shared) return undefined;
  return rules.drains === 'each' ? state.party : 1;
}

/** Equal voices are one object, so that what was said in one can be remembered. */
export function voiceOf(card: CardDef, game?: Game, controller: Voice['controller'] = 'horde'): Voice {
  const drains = game && controller === 'horde' ? drainsIn(game) : undefined;
  const rivals = game?.allied === false;
  const deaf = controller === 'horde' && game !== undefined && watchesEveryCast(card) && ignoresOwnSpells(game, card);
  const key = (drains === undefined ? `${controller} ${String(rivals)}` : String(drains)) + (deaf ? ' deaf' : '');
  const voices = voicesOf(card);
  const voice = voices.get(key) ?? { card, controller, rivals, drains, deaf };
  voices.set(key, voice);
  return voice;
}

/** For an ability on the players' own cards, where "you" is their controller. */
export function asPlayers({ card, rivals, controller, relayed, full }: Voice): Voice {
  return { card, controller: 'players', rivals, full, relayed: relayed ?? controller === 'horde' };
}

/** For the source of an event or a question, which is known only by its definition. */
export function ownersVoice(game: Game, def: number): Voice {
  return voiceOf(game.def(def), game, def <= UNNAMED ? 'players' : 'horde');
}
