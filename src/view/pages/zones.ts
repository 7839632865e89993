import { cardsAt, type Game } from '../../engine/index.js';
import type { Place } from '../../model/state.js';
import { bold, safe } from '../text/markdown.js';
import { copies, counted } from '../text/phrases.js';
import { describeCard } from '../words/cards.js';
import { cardName } from '../words/names.js';
import { ownersVoice } from '../words/voice.js';

const OPEN_PLACES: readonly Place[] = ['stack', 'battlefield', 'command', 'stolen', 'graveyard', 'exile'];

/** The definitions of the cards that anyone may look at. */
export function cardsInSight(game: Game): number[] {
  return [...new Set(OPEN_PLACES.flatMap((place) => cardsAt(game, place).map(({ def }) => def)))];
}

export function cardTextLines(game: Game): string[] {
  return cardsInSight(game).map((def) => {
    const [type = '', ...rules] = describeCard(game.def(def), game, ownersVoice(game, def).controller);
    return `${bold(game.def(def).name, 150)} ${safe([`${type}.`, ...rules].join(' '), 800)}`;
  });
}

/** Newest first, with neighbours of one kind on one line. */
export function pileLines(game: Game, zone: 'graveyard' | 'exile'): string[] {
  const runs: { readonly def: number; count: number }[] = [];
  for (const { def } of game.state.zones[zone].toReversed()) {
    const last = runs.at(-1);
    if (last?.def === def) last.count++;
    else runs.push({ def, count: 1 });
  }
  return runs.map(({ def, count }) => safe(copies(count, cardName(game, def))));
}

export function hiddenLines(game: Game, zone: 'library' | 'hand'): string[] {
  const size = counted(game.state.zones[zone].length, 'card');
  return [`${size}, face down. If a card of yours reveals them, use /horde zone do:peek zone:${zone}.`];
}
