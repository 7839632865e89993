import { isPermanentCard } from '../../model/card.js';
import type { MoveOf } from '../../model/move.js';
import { Refusal } from '../../model/refusal.js';
import type { Permanent, Zone } from '../../model/state.js';
import type { Game } from '../game.js';
import { exactly, findCards, ZONE_WORDS } from '../naming.js';
import { moveCards, propose } from '../propose.js';
import { sample } from '../random.js';
import { stacksOf } from '../stacks.js';
import { tally } from '../tally.js';
import { topOfLibrary } from '../zones.js';

/** Cards of one name, the topmost first. An error never lists a hidden zone. */
export function namedIn(game: Game, zone: Zone, name: string, count: number): Permanent[] {
  const named = findCards(stacksOf(game, zone), name, count, ZONE_WORDS[zone], zone === 'library' || zone === 'hand');
  return exactly(
    { ...named, cards: zone === 'battlefield' ? named.cards : named.cards.toReversed() },
    count,
    ZONE_WORDS[zone],
  );
}

/** With no name: the top of the library, random cards of the hand, and the top or the whole of the graveyard. */
function cardsIn(game: Game, zone: Zone, { card, count }: MoveOf<'zone'>): Permanent[] {
  const cards = game.state.zones[zone];
  if (card !== undefined) return namedIn(game, zone, card, count ?? 1);
  if (zone === 'library') return topOfLibrary(game, count ?? 1);
  if (zone === 'hand') return sample(game, cards, count ?? 1);
  return cards.slice(-(count ?? cards.length));
}

function take(game: Game, from: Zone, report: MoveOf<'zone'>): void {
  if (report.card === undefined && from !== 'library' && from !== 'hand')
    throw new Refusal('Name the card that you take, with card:.');
  const cards = cardsIn(game, from, report);
  const stays = (card: Permanent): boolean => isPermanentCard(game.defOf(card));
  moveCards(game, cards.filter(stays), { from, to: 'stolen', cause: 'take', by: 'players' });
  const spells = cards.filter((card) => !stays(card));
  moveCards(game, spells, { from, to: 'exile', cause: 'take', by: 'players', why: 'set aside while you have it' });
}

const ONLY_FROM: Readonly<Partial<Record<MoveOf<'zone'>['verb'], readonly Zone[]>>> = {
  mill: ['library'],
  draw: ['library', 'hand'],
  discard: ['hand'],
};

/** An option that the verb cannot honour shows that something else was meant. */
function checkOptions({ verb, zone, card, count }: MoveOf<'zone'>): void {
  if (zone !== undefined && ONLY_FROM[verb]?.includes(zone) === false)
    throw new Refusal(`The Horde cannot ${verb} from its ${zone}. Leave out the zone, or use /horde fix do:move.`);
  const wholeLibrary = verb === 'shuffle' && (zone ?? 'library') === 'library';
  if (card !== undefined && (verb === 'mill' || verb === 'draw' || verb === 'peek' || wholeLibrary))
    throw new Refusal(`This ${verb} cannot pick out a card. Leave it out, or use /horde fix do:move.`);
  if (verb === 'shuffle' && !wholeLibrary && zone !== 'hand' && card === undefined && count !== undefined)
    throw new Refusal(`Name the card to shuffle in, or leave out the count for the whole ${zone ?? 'zone'}.`);
}

export function changeZone(game: Game, report: MoveOf<'zone'>): void {
  checkOptions(report);
  const { verb, zone, count = 1, card } = report;
  const by = 'players';
  switch (verb) {
    case 'discard':
      if (card === undefined) propose(game, { kind: verb, count, by });
      else moveCards(game, namedIn(game, 'hand', card, count), { from: 'hand', to: 'graveyard', cause: 'discard', by });
      break;
    case 'mill':
    case 'draw':
      propose(game, { kind: verb, count, by });
      break;
    case 'exile': {
      const from = zone ?? 'graveyard';
      if (from === 'exile') throw new Refusal('Those cards are already in exile. Pick another zone.');
      moveCards(game, cardsIn(game, from, report), { from, to: 'exile', cause: 'exile', by });
      break;
    }
    case 'take':
      take(game, zone ?? 'graveyard', report);
      break;
    case 'peek': {
      const from = zone ?? 'library';
      const cards = from === 'hand' && report.count === undefined ? game.state.zones.hand : cardsIn(game, from, report);
      const shown = from === 'library' ? cards.map(({ def }) => ({ def, count: 1 })) : tally(cards);
      if (cards.length > 0) game.emit({ type: 'shown', zone: from, cards: shown });
      break;
    }
    case 'shuffle':
      if (zone === undefined || zone === 'library') propose(game, { kind: 'shuffle' });
      else {
        const cards = (card ?? report.count) === undefined ? game.state.zones[zone] : cardsIn(game, zone, report);
        moveCards(game, cards, { from: zone, to: 'library', position: 'shuffle', cause: 'tuck', by });
      }
      break;
  }
  if (game.events.length === 0) game.note(`There is nothing there to ${verb === 'peek' ? 'see' : verb}.`);
}
