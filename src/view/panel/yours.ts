import { stacksOf, usesOf, watchedEvents, YOURS, type Game, type Stack, type Use } from '../../engine/index.js';
import type { OurEvent } from '../../model/move.js';
import type { Filter } from '../../model/selector.js';
import type { TableView } from '../inputs.js';
import { run } from '../intents.js';
import { DISCORD } from '../limits.js';
import type { MenuItem } from '../screen.js';
import { clip } from '../text/markdown.js';
import { capitalised, present, signed, withArticle } from '../text/phrases.js';
import { abilityWords, effectsWords } from '../words/abilities.js';
import { nounOf } from '../words/filters.js';
import { listOf, seatName } from '../words/names.js';
import { OUR_DEEDS, ourNoun } from '../words/ours.js';
import { voiceOf } from '../words/voice.js';

/* The controls for the players' own permanents. Each serves as a button or as an item of a select. */

const NAME_ON_BUTTON = 22;

/** The bot sees the watcher itself, so a button is only ever for the other cards. */
function ofOthers(filter: Filter): Filter {
  if (!('filters' in filter)) return filter;
  const rest = filter.filters.filter((each) => (each.is === 'not' ? each.filter : each).is !== 'self').map(ofOthers);
  const [only, other] = rest;
  return only && !other ? only : { ...filter, filters: rest };
}

function eventLabel(event: OurEvent, filter: Filter | undefined): string {
  if (event === 'drew') return 'I drew a card';
  const noun = filter ? nounOf(ofOthers(filter), { head: event === 'cast' ? 'spell' : undefined }) : ourNoun(event);
  if (event === 'cast') return `I cast ${withArticle(noun.replace(/\b(instant|sorcery|creature) spell$/, '$1'))}`;
  return event === 'sacrificed' ? `I sacrificed ${withArticle(noun)}` : `My ${noun} ${OUR_DEEDS[event]}`;
}

/** One for each kind of unseen event that some permanent watches. */
export function eventControls(game: Game): MenuItem[] {
  return watchedEvents(game).map(({ event, filter, watchers }) => {
    const names = watchers.map(({ card }): [string, number] => [game.defOf(card).name, 1]);
    const label = eventLabel(event, filter);
    // A press must not claim more than its label can say.
    const fits = label.length <= DISCORD.buttonLabel;
    return {
      label: fits ? label : eventLabel(event, undefined),
      description: clip(`For ${listOf(names, 3)}`, DISCORD.itemText),
      intent: run('game ours', { event, ...(fits && { watched: true }) }),
    };
  });
}

function loyaltyOf(use: Use): string | undefined {
  const cost = use.kind === 'activated' ? use.costs.find(({ pay }) => pay === 'loyalty') : undefined;
  if (cost?.pay !== 'loyalty') return undefined;
  return typeof cost.count !== 'number' ? '-X' : cost.count === 0 ? '0' : signed(cost.count);
}

/** What a player's ability costs and does, in a line. */
export function useWords(game: Game, def: number, use: Use): string {
  const voice = voiceOf(game.def(def), game, 'players');
  const loyalty = loyaltyOf(use);
  if (loyalty === undefined || use.kind !== 'activated') return capitalised(abilityWords(use, voice));
  return `${loyalty}: ${effectsWords(use.effects, voice)}`;
}

function controlsOf({ game, seats }: TableView, { card, def, ref, label, traits }: Stack): MenuItem[] {
  const uses = usesOf(game, card);
  // A legend goes by what comes before its comma.
  const name = clip(traits.name.replace(/,.*/, ''), NAME_ON_BUTTON) + (/#\d+/.exec(label)?.[0] ?? '');
  const whose = label.includes('#') && typeof card.controller === 'number' && seatName(seats, card.controller);
  const costs = uses.map(loyaltyOf);
  const needsNumber = (cost: string | undefined): boolean =>
    cost === undefined ? uses.length > 1 : costs.indexOf(cost) !== costs.lastIndexOf(cost);
  return uses.map((use, index) => ({
    label: present([name, costs[index], needsNumber(costs[index]) && `(${index + 1})`]).join(' ') || 'Use it',
    description: clip(present([whose, useWords(game, def, use)]).join(': '), DISCORD.itemText),
    intent: run('game use', { card: ref, ability: index + 1 }),
    typed: { card: label.replace(YOURS, '') },
  }));
}

/**
 * For each permanent that has any, its abilities that a player must tell the bot of. With `seat`, only those that the
 * seat may use. The permanents of the player whose turn it is come first.
 */
export function abilityControls(table: TableView, seat?: number): MenuItem[][] {
  const active = ({ card }: Stack): number => Number(card.controller === table.game.state.turn.seat);
  return stacksOf(table.game, 'stolen')
    .filter(
      ({ card }) => !card.phased && (seat === undefined || card.controller === seat || card.controller === 'team'),
    )
    .sort((a, b) => active(b) - active(a))
    .map((stack) => controlsOf(table, stack))
    .filter((controls) => controls.length > 0);
}
