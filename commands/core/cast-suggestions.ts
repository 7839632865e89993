import {
  byBlock,
  modesFor,
  stacksMeant,
  stacksOf,
  targetsFor,
  usesOf,
  watchedEvents,
  type Game,
  type Stack,
} from '../../src/engine/index.js';
import { readSeveral } from '../../src/input/index.js';
import type { CardDef } from '../../src/model/card.js';
import { Refusal } from '../../src/model/refusal.js';
import type { Filter } from '../../src/model/selector.js';
import { nameKey } from '../../src/scryfall/index.js';
import { ownCardNames } from '../../src/table/decks/own.js';
import { useWords } from '../../src/view/index.js';
import { cardNames, playersCard } from './card-names.js';
import { withoutFacts } from './labels.js';
import type { Suggest, Typing } from './options.js';
import type { Choice } from './reply.js';
import { narrowed, stackChoice } from './suggestions.js';

/** Completes the last of several values, whose names may hold commas. Only with `repeats` may one stand twice. */
export function lastOfSeveral(offered: readonly Choice[], typed: string, repeats: boolean): Choice[] {
  const starts = (text: string): boolean =>
    offered.some(({ value }) => value.toLowerCase().startsWith(text.toLowerCase()));
  const values = readSeveral(withoutFacts(typed), starts);
  const last = /[;,]\s*$/.test(typed) && !values.at(-1)?.endsWith(',') ? '' : (values.pop() ?? '');
  const lead = values.map((value) => `${value}; `).join('');
  const open = offered.filter(({ value }) => repeats || !values.includes(value));
  return narrowed(open, last).map(({ name, value }) => ({ name: lead + name, value: lead + value }));
}

/** The cards of the player's own deck come first. */
export const castNames: Suggest = (typing) => {
  const typed = nameKey(typing.typed);
  const own = ownCardNames(typing.visit).filter((name) => ` ${nameKey(name)}`.includes(` ${typed}`));
  return [...own, ...cardNames(typing)];
};

/** The card that `card` names so far, if it names one. */
function cardGiven({ given, visit }: Typing): CardDef | undefined {
  const typed = String(given.card ?? '').trim();
  try {
    return typed === '' ? undefined : playersCard(typed, visit.catalogue);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

function seatOf({ table, visit }: Typing): number {
  return Math.max(0, table?.seats.findIndex((player) => player?.id === visit.user.id) ?? 0);
}

function targetChoices(game: Game, names: readonly string[], typed: string): Choice[] {
  const stacks = (['battlefield', 'stolen', 'graveyard'] as const).flatMap((place) =>
    stacksOf(game, place).flatMap(byBlock),
  );
  const offered = names.map((value) => {
    const [stack, other] = stacks.filter(({ label }) => label === value);
    const facts = stack && (!other || stack.zone === 'battlefield') && stackChoice(stack).name;
    return { name: facts || value, value };
  });
  return lastOfSeveral(offered, typed, true);
}

export const castTargets: Suggest = (typing) => {
  const { table, typed } = typing;
  const card = cardGiven(typing);
  return table && card ? targetChoices(table.game, targetsFor(table.game, card, seatOf(typing)), typed) : [];
};

export const castModes: Suggest = (typing) => {
  const card = cardGiven(typing);
  const { modes = [], ways = [] } = card ? modesFor(card) : {};
  const offered = [
    // A mode's own words may hold the commas that would end it.
    ...modes.map((label, index) => ({
      name: `${index + 1} · ${label.replace(/[;,]/g, '')}`,
      value: String(index + 1),
    })),
    ...ways.map((way) => ({ name: way, value: way })),
  ];
  return lastOfSeveral(offered, typing.typed, false);
};

function permanentGiven(typing: Typing): Stack | undefined {
  const { table, given } = typing;
  const typed = withoutFacts(String(given.card ?? '')).trim();
  const meant = table && typed !== '' ? stacksMeant(stacksOf(table.game, 'stolen'), typed) : [];
  return meant.find(({ card }) => card.controller === seatOf(typing)) ?? meant[0];
}

export const abilityNumbers: Suggest = (typing) => {
  const game = typing.table?.game;
  const stack = permanentGiven(typing);
  if (!game || !stack) return [];
  return usesOf(game, stack.card).map((use, index) => ({
    name: `${index + 1} · ${useWords(game, stack.def, use)}`,
    value: String(index + 1),
  }));
};

export const useTargets: Suggest = (typing) => {
  const game = typing.table?.game;
  const stack = permanentGiven(typing);
  if (!game || !stack) return [];
  const uses = usesOf(game, stack.card);
  const chosen = uses[parseInt(String(typing.given.ability), 10) - 1];
  const abilities = chosen ? [chosen] : uses.length > 0 ? uses : stack.traits.abilities;
  const effects = abilities.flatMap((ability) => ('effects' in ability ? ability.effects : []));
  const seat = typeof stack.card.controller === 'number' ? stack.card.controller : seatOf(typing);
  return targetChoices(game, targetsFor(game, game.def(stack.def), seat, effects), typing.typed);
};

function kindsIn(filter: Filter): string[] {
  if ('filters' in filter) return filter.filters.flatMap(kindsIn);
  if (filter.is === 'not') return kindsIn(filter.filter);
  return filter.is === 'type' ? [filter.type] : filter.is === 'subtype' ? [filter.subtype] : [];
}

const SPELLS = ['instant', 'sorcery', 'creature', 'artifact', 'enchantment', 'planeswalker'];
const PERMANENTS = ['creature', 'token', 'nontoken', 'land', 'artifact', 'enchantment'];

/** What the watchers of that event look for, then the usual kinds. */
export const ourKinds: Suggest = ({ table, given }) => {
  const watched = table ? watchedEvents(table.game).filter(({ event }) => event === (given.event ?? event)) : [];
  const triggers = watched.flatMap(({ watchers }) => watchers.map(({ ability }) => ability.trigger));
  return [
    ...triggers.flatMap((trigger) => ('group' in trigger ? kindsIn(trigger.group.filter) : [])),
    ...(given.event === 'cast' ? SPELLS : PERMANENTS),
  ];
};
