import { isPermanentCard } from '../../model/card.js';
import type { MoveOf } from '../../model/move.js';
import { bestMatches } from '../../model/names.js';
import { Objection } from '../../model/objection.js';
import type { Permanent } from '../../model/permanent.js';
import type { Zone } from '../../model/state.js';
import { tally } from '../board/tally.js';
import { moveCards, propose, roomFor } from '../changes/propose.js';
import { topOfLibrary } from '../changes/zones.js';
import type { Game } from '../game.js';
import { sample } from '../random.js';
import type { Handlers } from './handler.js';
import { namedIn } from './naming.js';
import { warnIfSealed } from './targeting.js';

type ZoneReport = MoveOf<'zone'>;

const by = 'team';

function named(game: Game, zone: Zone, name: string, count: number): Permanent[] {
  const cards = namedIn(game, zone, name, count);
  if (zone === 'graveyard') warnIfSealed(game, cards);
  return cards;
}

/** With no name: the top of the library, random cards of the hand, and the top or the whole of the graveyard. */
function cardsIn(game: Game, zone: Zone, { card, count }: ZoneReport): Permanent[] {
  const cards = game.state.zones[zone];
  if (card !== undefined) return named(game, zone, card, count ?? 1);
  if (zone === 'library') return topOfLibrary(game, count ?? 1);
  if (zone === 'hand') return sample(game, cards, count ?? 1);
  return cards.slice(-(count ?? cards.length));
}

function take(game: Game, from: Zone, report: ZoneReport): void {
  if (report.card === undefined && from !== 'library' && from !== 'hand')
    throw new Objection({ why: 'name-the-card', verb: 'take' });
  const cards = cardsIn(game, from, report);
  const stays = (card: Permanent): boolean => isPermanentCard(game.defOf(card));
  const permanents = cards.filter(stays);
  const controller = report.seat ?? by;
  moveCards(game, permanents.slice(0, roomFor(game, permanents.length)), {
    from,
    to: 'battlefield',
    controller,
    cause: 'take',
    by,
  });
  moveCards(
    game,
    cards.filter((card) => !stays(card)),
    { from, to: 'exile', cause: 'take', by, why: 'set aside while you have it' },
  );
}

/** From exile unless the card is only in the graveyard, or a zone is given. */
function giveBack(game: Game, { card, zone, count = 1 }: ZoneReport): void {
  if (card === undefined) throw new Objection({ why: 'name-the-card', verb: 'return' });
  const isIn = (each: Zone): boolean =>
    bestMatches(game.state.zones[each], (held) => game.defOf(held).name, card).length > 0;
  const from = zone ?? (!isIn('exile') && isIn('graveyard') ? 'graveyard' : 'exile');
  const cards = named(game, from, card, count);
  const spell = cards.map((each) => game.defOf(each)).find((def) => !isPermanentCard(def));
  if (spell) throw new Objection({ why: 'not-permanent', name: spell.name });
  moveCards(game, cards.slice(0, roomFor(game, cards.length)), { from, to: 'battlefield', cause: 'reanimate', by });
}

const ONLY_FROM: Readonly<Partial<Record<ZoneReport['verb'], readonly Zone[]>>> = {
  mill: ['library'],
  draw: ['library', 'hand'],
  discard: ['hand'],
};

/** An option that the verb cannot honour shows that something else was meant. */
function checkOptions({ verb, zone, card, count }: ZoneReport): void {
  if (zone !== undefined && ONLY_FROM[verb]?.includes(zone) === false)
    throw new Objection({ why: 'wrong-zone', verb, zone });
  const wholeLibrary = verb === 'shuffle' && (zone ?? 'library') === 'library';
  if (card !== undefined && (verb === 'mill' || verb === 'draw' || verb === 'peek' || wholeLibrary))
    throw new Objection({ why: 'cannot-name', verb });
  if (verb === 'shuffle' && !wholeLibrary && zone !== 'hand' && card === undefined && count !== undefined)
    throw new Objection({ why: 'name-or-all', verb, zone });
}

function changeZone(game: Game, report: ZoneReport): void {
  checkOptions(report);
  const { verb, zone, count = 1, card } = report;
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
      if (from === 'exile') throw new Objection({ why: 'already-exiled' });
      moveCards(game, cardsIn(game, from, report), { from, to: 'exile', cause: 'exile', by });
      break;
    }
    case 'take':
      take(game, zone ?? 'graveyard', report);
      break;
    case 'return':
      giveBack(game, report);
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

export const ZONES: Handlers<'zone'> = { zone: { run: changeZone } };
