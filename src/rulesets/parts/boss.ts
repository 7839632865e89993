import {
  cardsAt,
  counterValue,
  mayCast,
  moveCards,
  obstacleTo,
  reveal,
  traitsOf,
  type Counter,
  type Game,
} from '../../engine/for-parts.js';
import { isPermanentCard, type CardDef, type DeckEntry } from '../../model/card.js';
import type { Permanent } from '../../model/permanent.js';
import type { Zone } from '../../model/state.js';
import { mostDangerous } from '../danger.js';
import { definePart } from '../loading/define-part.js';
import { task } from './casting.js';

const MARK: Counter = { key: 'boss-library', label: 'Library at which the boss comes', least: 0 };
const [ID, CALLED] = ['boss-id', 'boss-called'];

/** The list's commander, or else its most dangerous creature. A token leads only where nothing else can. */
export function bossOf(entries: readonly DeckEntry[]): CardDef | undefined {
  const creatures = entries.filter(({ card }) => card.types.includes('creature'));
  const fit = [
    entries.filter(({ card, commander }) => commander && isPermanentCard(card)),
    creatures.filter(({ card }) => !card.token),
    creatures,
  ].find((some) => some.length > 0);
  return mostDangerous(fit ?? [], ({ card }) => card)[0]?.card;
}

function bossIn(game: Game, zone: Zone): Permanent | undefined {
  const wanted = game.state.counters[ID];
  return cardsAt(game, zone).find(({ id }) => id === wanted);
}

export function isBossWaiting(game: Game): boolean {
  return bossIn(game, 'command') !== undefined;
}

function isCalled(game: Game): boolean {
  return game.state.counters[CALLED] === 1;
}

function call(game: Game): void {
  const boss = isCalled(game) ? undefined : bossIn(game, 'command');
  if (!boss) return;
  game.state.counters[CALLED] = 1;
  game.warn(`The boss stirs: ${game.defOf(boss).name} is coming.`);
}

function arrive(game: Game): void {
  const boss = bossIn(game, 'command');
  if (!boss) return;
  const text = `The boss arrives: ${game.defOf(boss).name}. You cannot win while it stands.`;
  game.emit({ type: 'note', text, warning: true, milestone: { what: 'boss', defs: [boss.def] } });
  // The win waits for it, so a ban on spells must not keep it away for good.
  if (obstacleTo(game, boss) === undefined && mayCast(game)) game.schedule(reveal(game, [boss], 'command'));
  else moveCards(game, [boss], { from: 'command', to: 'battlefield', cause: 'rule', by: 'rule', why: 'the boss' });
}

/** One that has been turned into something else for good no longer counts. */
function stands(game: Game): boolean {
  const boss = bossIn(game, 'battlefield');
  if (!boss) return bossIn(game, 'hand') !== undefined;
  const { types } = traitsOf(game, boss);
  return (
    boss.phased === true || types.includes('creature') || game.defOf(boss).types.every((type) => types.includes(type))
  );
}

/** The boss waits outside the game, and is cast once half of the library is gone. Nobody wins while it waits or stands. */
export const waitingBoss = definePart({
  id: 'waiting-boss',
  params: {},
  role: 'leader',
  keeps: [MARK.key, ID, CALLED],
  part: () => ({
    says: { summary: () => 'its boss arrives at half of its library' },
    deal: { setsAside: bossOf },
    start(game) {
      const { command, library } = game.state.zones;
      const boss = command.find(({ phased }) => phased);
      if (!boss) {
        game.note('The deck has no commander and no creature, so there is no boss.');
        return;
      }
      game.state.counters[ID] = boss.id;
      game.state.counters[MARK.key] = Math.floor(library.length / 2);
    },
    on(game, event) {
      if (event.type !== 'moved' || (event.from !== 'library' && event.to !== 'library')) return;
      if (game.state.zones.library.length <= counterValue(game, MARK)) call(game);
      else if (event.cause === 'fix') game.state.counters[CALLED] = 0;
    },
    // Ahead of its wave, or after it where a later part of the wave took the library to the mark.
    step(game, step) {
      if ((step === 'main' || step === 'main-end') && isCalled(game) && isBossWaiting(game))
        game.schedule([task('boss-arrives')]);
    },
    tasks: { 'boss-arrives': arrive },
    moved(game, { from, to }, card) {
      if (card.id !== game.state.counters[ID]) return;
      // Put back uncast, it waits as before.
      if (to === 'command') card.phased = true;
      if ((from !== 'battlefield' && from !== 'stack') || (to !== 'graveyard' && to !== 'exile')) return;
      const text = `The boss, ${game.defOf(card).name}, has fallen.`;
      game.emit({ type: 'note', text, milestone: { what: 'boss-falls', defs: [card.def] } });
    },
    reprieve(game) {
      call(game);
      return isBossWaiting(game) || stands(game);
    },
    panel(game) {
      const waiting = bossIn(game, 'command');
      const boss = waiting ?? bossIn(game, 'battlefield') ?? bossIn(game, 'hand');
      if (!boss) return {};
      const { turn, zones, prompt } = game.state;
      const { name } = game.defOf(boss);
      const mark = counterValue(game, MARK);
      const [text, applies] = !waiting
        ? [`The boss, ${name}, must die.`, zones.library.length === 0]
        : isCalled(game)
          ? [`The boss, ${name}, arrives on the Horde's next turn.`, true]
          : [
              `The boss, ${name}, waits for library ${mark}.`,
              turn.hordeTurns === 0 || zones.library.length <= 1.5 * mark,
            ];
      return { lines: [{ text, applies: applies && prompt.kind === 'turn' }] };
    },
  }),
});
