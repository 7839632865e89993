import { creaturesOf, livingSeats, panelOf } from '../engine/index.js';
import type { Tally } from '../model/event.js';
import type { Feat, Highlights, When } from '../model/highlights.js';
import type { TableView } from './inputs.js';
import { clip } from './text/markdown.js';
import { copies, counted, present, series } from './text/phrases.js';
import { PLAYER_LENGTH, seatName } from './words/names.js';

/* Each part of a recap's story, in plain text, or nothing where the game had no such moment. */

const NAME = 32;
const KINDS = 2;

function nameOf({ game }: TableView, def: number): string {
  return clip(game.def(def).name, NAME);
}

function whenWords({ turn, after }: When): string {
  return turn === 0 ? 'in setup' : `${after ? 'after' : 'on'} turn ${turn}`;
}

/** Tokens go last, since a wave is remembered by its other cards. */
function cardsWords(table: TableView, cards: readonly Tally[]): string {
  const isToken = ({ def }: Tally): number => Number(table.game.def(def).token === true);
  const sorted = cards.toSorted((a, b) => isToken(a) - isToken(b));
  const rest = sorted.slice(KINDS).reduce((sum, { count }) => sum + count, 0);
  const named = sorted.slice(0, KINDS).map(({ def, count }) => copies(count, nameOf(table, def)));
  return series(present([...named, rest > 0 && `${rest} more`]));
}

function doerWords(table: TableView, { by, card }: Feat): string {
  const who = clip(by, PLAYER_LENGTH);
  // The terminal's one player is called You.
  return card === undefined ? who : `${who === 'You' ? 'Your' : `${who}'s`} ${nameOf(table, card)}`;
}

export function openingWords(table: TableView, { opening }: Highlights): string | undefined {
  if (!opening) return undefined;
  const cast = opening.cast.length > 0 ? `cast ${cardsWords(table, opening.cast)}` : 'cast nothing';
  return opening.damage > 0 ? `You dealt ${opening.damage}, then it ${cast}` : `It ${cast}`;
}

/** A lost game turned where the life went, and any other where the board did. */
export function turningWords(table: TableView, { sweep, slide }: Highlights): string | undefined {
  if (table.game.state.result?.outcome === 'lost')
    return slide && `Turn ${slide.turn} took you from ${slide.from} life to ${slide.to}`;
  if (!sweep) return undefined;
  const who = sweep.feat ? doerWords(table, sweep.feat) : 'Your blockers';
  return `${who} took out ${sweep.count} creatures ${whenWords(sweep.when)}`;
}

export function closestWords({ game, seats }: TableView, { lowest }: Highlights): string | undefined {
  if (!lowest || game.state.result?.outcome === 'lost') return undefined;
  const who = lowest.seat === undefined ? '' : `${clip(seatName(seats, lowest.seat), PLAYER_LENGTH)} at `;
  return `${who}${lowest.life} life, ${whenWords(lowest.when)}`;
}

export function bossWords(table: TableView, { boss }: Highlights): string | undefined {
  if (!boss) return undefined;
  const name = nameOf(table, boss.def);
  if (!boss.came) return `${name} never had to come`;
  const stands = creaturesOf(table.game).some(({ def }) => def === boss.def) ? ', and still stands' : '';
  const fell =
    boss.fell && (boss.fell.turn === boss.came.turn && !boss.fell.after ? 'that turn' : whenWords(boss.fell));
  return `${name} came ${whenWords(boss.came)}${fell ? `, and fell ${fell}` : stands}`;
}

export function lastStandWords(table: TableView, { lastStand }: Highlights): string | undefined {
  return lastStand && `${cardsWords(table, lastStand.cards)}, ${whenWords(lastStand.when)}`;
}

export function hurtWords(table: TableView, { hurt }: Highlights): string | undefined {
  const said = hurt.map(({ def, life, poison }) => {
    const toll = series(present([life > 0 && `${life} life`, poison > 0 && `${poison} poison`]));
    return `${nameOf(table, def)}${table.game.def(def).token ? ' tokens' : ''}, ${toll}`;
  });
  return said.length > 0 ? said.join('; then ') : undefined;
}

/** How far the players were from the win. */
function leftWords({ game }: TableView): string {
  const toWin = panelOf(game).counters.find(({ key }) => key === 'toWin');
  if (toWin) return `${toWin.value} damage short`;
  const [cards, creatures] = [game.state.zones.library.length, creaturesOf(game).length];
  // Where damage goes to its creatures, its library is no part of the win.
  if (game.rules.damage.takers) return `with ${counted(creatures, 'creature')} to go`;
  const left = present([cards > 0 && counted(cards, 'card'), creatures > 0 && counted(creatures, 'creature')]);
  return left.length > 0 ? `with ${series(left)} to go` : 'with its library empty';
}

export function endingWords(table: TableView, { blow }: Highlights): string | undefined {
  const { game } = table;
  const { result, life, conceded } = game.state;
  if (!result) return undefined;
  if (result.outcome === 'won') {
    const deed =
      typeof blow === 'object' && 'by' in blow ? `${doerWords(table, blow)} finished it` : 'You outlasted it';
    return `${deed}, ${game.sharesLife ? `at ${life[0] ?? 0} life` : `with ${counted(livingSeats(game).length, 'player')} left`}`;
  }
  const killer = blow === 'attack' ? 'Its attack' : blow && 'source' in blow && nameOf(table, blow.source);
  return `${conceded ? 'You conceded' : killer ? `${killer} finished you` : 'You lost'}, ${leftWords(table)}`;
}
