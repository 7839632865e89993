import type { Happening, Trigger } from '../../model/ability.js';
import { isOnSide, type Player } from '../../model/controller.js';
import { UNNAMED_CARD } from '../../model/emblem.js';
import { OUR_EVENTS, type OurEvent } from '../../model/move.js';
import { abilityMatters } from '../../model/relevance.js';
import type { Filter } from '../../model/selector.js';
import { casesOf, isSameTest, verdictOn, type Facts } from '../../model/verdict.js';
import { usesAmount } from '../../model/walk.js';
import { PAPER } from '../board/cards.js';
import { askNumber, askYesOrNo } from '../flow/ask.js';
import type { Game } from '../game.js';
import { watchersOf } from '../statics/active.js';
import { printedTraits } from '../statics/traits.js';
import { fire, fireFor, type Occurrence } from './fire.js';
import type { Triggered, Watcher } from './queue.js';

/* What happens to the players' unseen cards, which the bot learns of only as a count and a description. */

/** What each sets off. The first is what it is watched as. */
const SETS_OFF: Readonly<Record<Exclude<OurEvent, 'drew'>, readonly Happening[]>> = {
  died: ['dies', 'leaves'],
  sacrificed: ['sacrificed', 'dies', 'leaves'],
  entered: ['enters'],
  cast: ['cast'],
  attacked: ['attacks'],
  blocked: ['blocks'],
  hit: ['hits'],
};

const CREATURE: Filter = { is: 'type', type: 'creature' };
const ANYTHING: Filter = { is: 'all', filters: [] };

function filterOf({ ability: { trigger } }: Watcher): Filter {
  return 'group' in trigger ? trigger.group.filter : ANYTHING;
}

function seeing(game: Game, on: Trigger['on'], who: Player): Watcher[] {
  return watchersOf(game, on).filter((watcher) => {
    const { you, ability } = watcher;
    const side = 'group' in ability.trigger ? ability.trigger.group.side : 'you';
    return isOnSide(side, you, who, game.allied) && verdictOn(filterOf(watcher), [[]]) !== false;
  });
}

/** The abilities, on either side, that this could set off when it happens to a card of that player's. */
export function paperWatchers(game: Game, event: OurEvent, who: Player): Watcher[] {
  return (event === 'drew' ? (['draws'] as const) : SETS_OFF[event]).flatMap((on) => seeing(game, on, who));
}

/** A kind of unseen event that the players' own permanents watch. */
export interface WatchedEvent {
  readonly event: OurEvent;
  /** What they all look for, where they agree. */
  readonly filter?: Filter;
  readonly watchers: readonly Watcher[];
}

/** Each once. A creature that leaves is reported as dying. */
export function watchedEvents(game: Game): WatchedEvent[] {
  if (
    !game.state.zones.battlefield.some(({ controller }) => controller !== undefined) &&
    game.state.yourCards.length === 0
  )
    return [];
  return OUR_EVENTS.flatMap((event) => {
    const watchers = paperWatchers(game, event, 'team').filter(
      ({ you, ability }) =>
        you !== 'horde' && abilityMatters(ability) && (event !== 'sacrificed' || ability.trigger.on === event),
    );
    const [filter, ...others] = watchers.map(filterOf);
    return filter ? [{ event, watchers, ...(others.every((other) => isSameTest(other, filter)) && { filter }) }] : [];
  });
}

export interface PaperEvent {
  readonly event: OurEvent;
  readonly count: number;
  readonly who: Player;
  readonly what?: Filter;
}

/** All but a spell is a creature, unless the description gives it a type. */
function casesFor({ event, what = ANYTHING }: PaperEvent): Facts[] {
  const isTyped = (facts: Facts): boolean => facts.some(({ is }) => is === 'type' || is === 'subtype');
  const cases = casesOf(what);
  return (cases.length > 0 ? cases : [[]]).map((facts) =>
    event === 'cast' || isTyped(facts) ? facts : [...facts, CREATURE],
  );
}

/** How many of the cards each ability's filter takes. What the description leaves open is asked, once for each filter. */
function passing(game: Game, paper: PaperEvent, watchers: readonly Watcher[]): Map<Triggered, number> {
  const { event, count } = paper;
  const cases = casesFor(paper);
  const asked: { readonly filter: Filter; readonly number: number }[] = [];
  const numberFor = (watcher: Watcher): number => {
    const filter = filterOf(watcher);
    const verdict = verdictOn(filter, cases);
    if (verdict !== undefined) return verdict ? count : 0;
    const known = asked.find((each) => isSameTest(each.filter, filter));
    if (known) return known.number;
    const topic = { ask: 'ours', event, filter, count } as const;
    const choices = [0, 1, 2, 3, count].filter((each) => each <= count);
    const number =
      count === 1
        ? Number(askYesOrNo(game, topic, watcher.card.def))
        : askNumber(game, topic, choices, 0, watcher.card.def);
    asked.push({ filter, number });
    return number;
  };
  return new Map(watchers.map((watcher) => [watcher.ability, numberFor(watcher)]));
}

/** Asks what it has to, and returns what sets the triggers off, which is for once everything has been asked. */
export function askAboutPaper(game: Game, paper: PaperEvent): () => void {
  const { event, count, who } = paper;
  if (event === 'drew') return () => fireFor(game, 'draws', who, undefined, count);
  const watchers = paperWatchers(game, event, who).filter(
    ({ you, ability }) => you === 'horde' || abilityMatters(ability),
  );
  const numbers = [...passing(game, paper, watchers)];
  const readsAmount =
    event === 'hit' && numbers.some(([ability, number]) => number > 0 && usesAmount(ability.effects, 'event'));
  const amount = readsAmount ? askNumber(game, { ask: 'x', amount: true }, [1, 2, 3, 4, 5], 1) : undefined;
  const creature = verdictOn(CREATURE, casesFor(paper)) === true;
  const traits = printedTraits({ ...UNNAMED_CARD, types: creature ? ['creature'] : [] });
  return () => {
    const first = event === 'cast' && game.mark(`cast ${who}`);
    const subjects = Array.from({ length: count }, (_, index): Occurrence => {
      const passes = new Map(numbers.map(([ability, number]) => [ability, index < number]));
      return {
        card: PAPER,
        traits,
        controller: who,
        passes,
        amount,
        player: event === 'hit' ? 'horde' : who,
        isFirst: () => first && index === 0,
      };
    });
    for (const on of SETS_OFF[event]) fire(game, on, subjects);
  };
}
