import { attackersOf, sentAtWalkers, type Game, type Outlook, type Toll } from '../../engine/index.js';
import type { TableView } from '../inputs.js';
import { present, series } from '../text/phrases.js';
import { seatName, tallyWords, walkerName } from '../words/names.js';

/* What Take will do, in the headline, on its button and in a line. */

const KINDS = 3;

export function isLethal({ tolls }: Outlook): boolean {
  return tolls.some(({ lethal }) => lethal);
}

/** `you lose 22 of 31`, `Bob gets 3 poison`. */
function tollWords({ game, seats }: TableView, { seat, life, poison }: Toll, floor = ''): string {
  const verb = (word: string): string => (seat === undefined ? word : `${word}s`);
  const deeds = present([
    life < 0 && `${verb('gain')} ${-life}`,
    (life > 0 || (life === 0 && poison <= 0)) &&
      `${verb('lose')} ${floor}${life} of ${game.state.life[seat ?? 0] ?? 0}`,
    poison > 0 && `${verb('get')} ${poison} poison`,
  ]);
  return `${seat === undefined ? 'you' : seatName(seats, seat)} ${series(deeds)}`;
}

/** `9 attack · you lose 22 of 31`. */
export function attackHeadline(table: TableView, outlook: Outlook): string {
  const count = attackersOf(table.game).length;
  const attack = `${count} ${count === 1 ? 'attacks' : 'attack'}`;
  const sent = sentAtWalkers(table.game);
  const [toll] = outlook.tolls;
  if (toll.life !== 0 || sent.reduce((sum, each) => sum + each.count, 0) < count)
    return `${attack} · ${tollWords(table, toll, outlook.unfinished ? 'at least ' : '')}`;
  const names = sent.map(({ walker, seat }) => walkerName(table.seats, walker, seat));
  return `${attack} ${names.length > 2 ? 'planeswalkers' : series(names)}`;
}

export function takeLabel(outlook: Outlook): string {
  const [{ life, poison }] = outlook.tolls;
  const amount = life <= 0 && poison > 0 ? `${poison} poison` : String(Math.max(0, life));
  return `Take ${amount} ${isLethal(outlook) ? '☠' : '▶'}`;
}

function walkerLines({ game, seats }: TableView, { walkers }: Outlook): string[] {
  const sent = sentAtWalkers(game);
  const names = new Set([...sent.map(({ walker }) => walker), ...walkers.map(({ name }) => name)]);
  return [...names].map((name) => {
    const { seat } = sent.find(({ walker }) => walker === name) ?? {};
    const { damage = 0, dies = false } = walkers.find((each) => each.name === name) ?? {};
    const blocker = seat === undefined || game.sharesLife ? '' : ` Only ${seatName(seats, seat)} may block for it.`;
    return `${walkerName(seats, name, seat)} takes ${damage}${dies ? ' and dies' : ''}.${blocker}`;
  });
}

/** The deaths that the players marked are on their groups' lines already. */
function isAsMarked(game: Game, { deaths }: Outlook): boolean {
  const blocks = attackersOf(game).flatMap(({ block }) => block ?? []);
  const dead = deaths.horde.reduce((sum, { count }) => sum + count, 0);
  return !blocks.some(({ by }) => by) && dead === blocks.filter(({ killed }) => killed).length;
}

/** `4 damage, and 4 life gained`, where the toll is not damage alone. */
function sumWords({ life, damage, gained }: Toll): string | false {
  const lost = life + gained - damage;
  const besides = present([lost > 0 && `${lost} life lost`, gained > 0 && `${gained} life gained`]);
  return besides.length > 0 && `${damage} damage, ${besides.length > 1 ? '' : 'and '}${series(besides)}`;
}

/** Plain lines for what the headline leaves out: planeswalkers, other players, deaths, and how its number comes about. */
export function outlookLines(table: TableView, outlook: Outlook): string[] {
  const { game } = table;
  const {
    tolls: [attacked, ...others],
    deaths,
  } = outlook;
  const yours = deaths.yours.filter(({ def }) => !game.def(def).types.includes('planeswalker'));
  const told = isAsMarked(game, outlook);
  const parts = present([
    sumWords(attacked),
    ...others.map((toll) => tollWords(table, toll) + (toll.lethal ? ', which is lethal' : '')),
    !told && deaths.horde.length > 0 && `it loses ${tallyWords(game, deaths.horde, KINDS)}`,
    yours.length > 0 && `you lose ${tallyWords(game, yours, KINDS)}`,
    !told && deaths.horde.length + yours.length === 0 && 'nothing dies',
  ]);
  return present([...walkerLines(table, outlook), parts.length > 0 && `At Take: ${parts.join('; ')}.`]);
}
