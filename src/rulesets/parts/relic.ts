import { ask, askNumber } from '../../engine/ask.js';
import { addToCounter } from '../../engine/counters.js';
import type { Game } from '../../engine/game.js';
import { bestMatches } from '../../engine/naming.js';
import { moveCards } from '../../engine/propose.js';
import type { Part } from '../../engine/rules.js';
import { mayCast, reveal } from '../../engine/spells.js';
import { topOfLibrary } from '../../engine/zones.js';
import type { Frame } from '../../model/frame.js';
import { LIMITS } from '../../model/limits.js';
import type { MoveOf } from '../../model/move.js';
import { Refusal } from '../../model/refusal.js';
import type { Permanent, Zone } from '../../model/state.js';
import { task } from './casting.js';
import { isClearedOut } from './endings.js';
import { placeFixedCard } from './opening.js';
import { THREAT } from './threat.js';

const CHANGES = ['lost', 'pass', 'phase-out', 'phase-in'];
const ONLY_TARGET = "The Horde's removal hits the Relic if it has no other legal target.";

function isRelic(game: Game, { id }: Permanent): boolean {
  return id === game.state.counters['relic-id'];
}

function relicIn(game: Game, zone: Zone): Permanent | undefined {
  return game.state.zones[zone].find((card) => isRelic(game, card));
}

function relicInPlay(game: Game): boolean {
  return relicIn(game, 'stolen') !== undefined && !game.state.counters['relic-phased'];
}

function keepAtBottom(game: Game): void {
  const relic = relicIn(game, 'library');
  if (relic) game.state.zones.library = [relic, ...game.state.zones.library.filter((card) => card !== relic)];
}

function playTop(game: Game, next: Frame): void {
  if (game.state.zones.library.length > 0 && mayCast(game))
    game.schedule([...reveal(game, topOfLibrary(game, 1), 'library'), next]);
}

/** Plays a card a player and `plus` more, one at a time, and one more again while the Relic is in play. */
export function revealPerPlayer({ plus }: { readonly plus: number }): Part {
  const revealNext = (game: Game, [done = 0]: readonly number[]): void => {
    if (done < game.state.party + game.setting('extra-reveals') + Number(relicInPlay(game)))
      playTop(game, task('reveal', done + 1));
  };
  return {
    settings: { 'extra-reveals': plus },
    slots: {
      wave(game) {
        revealNext(game, []);
      },
    },
    tasks: { reveal: revealNext },
  };
}

function change(game: Game, { value = '' }: MoveOf<'action'>): void {
  const [, other] = /^use\s+(.+)$/i.exec(value.trim()) ?? [];
  const typed = value
    .trim()
    .toLowerCase()
    .replace(/^(destroyed|exiled|stolen|used|blinked|left|gone)$/, 'lost')
    .replace('phased', 'phase');
  const [word, ...others] = bestMatches(CHANGES, (each) => each, typed);
  const relic = relicIn(game, 'stolen');
  if (other !== undefined && other.length <= LIMITS.name) {
    game.state.lists.relic = [other];
    game.note(`${other} is the Relic in this game.`);
  } else if (word === undefined || others.length > 0) {
    throw new Refusal(
      `"${value}" is no change to the Relic. Use ${CHANGES.join(', ')}, or "use" and another artifact's name.`,
    );
  } else if (!relic) {
    throw new Refusal('The Relic is not in play. Reach the bottom of the library first.');
  } else if (word === 'lost') {
    moveCards(game, [relic], { from: 'stolen', to: 'exile', cause: 'exile', by: 'players' });
  } else if (word === 'pass') {
    game.note('The Relic passes to a teammate, and is still yours.');
  } else {
    game.state.counters['relic-phased'] = Number(word === 'phase-out');
    game.note(
      word === 'phase-out'
        ? 'The Relic phases out: no win, extra card or upkeep Threat until it is back.'
        : 'The Relic phases in.',
    );
  }
}

function moreSources(game: Game, amount: number, infect: boolean): number {
  if (infect || amount < game.state.zones.library.length || !relicIn(game, 'library')) return 0;
  const text =
    'That reaches the Relic, and the excess is lost. Did more sources deal damage at the same time? They still add Threat.';
  if (ask(game, { text, choices: ['no', 'yes'], default: 'no' }) === 'no') return 0;
  return askNumber(game, 'How many more sources?', [1, 2, 3, 4, 5], 1);
}

/**
 * The Relic lies under the library. The players win by holding it while the library and the board are empty.
 * `caution` is shown while they hold that card, and not another of their choice.
 */
export function relic(name: string, caution: string): Part {
  const shownName = (game: Game): string => game.state.lists.relic?.[0] ?? name;
  return {
    cards: [name],
    settings: { 'relic-cards': 2 },
    setsAside: (card) => card.name === name,
    slots: {
      ending: {
        decked: 'loses',
        lost: (game) => ((relicIn(game, 'library') ?? relicIn(game, 'stolen')) ? undefined : 'You lost the Relic.'),
        won: (game) =>
          isClearedOut(game) && relicInPlay(game) ? 'You hold the Relic, and the Wilderness is spent.' : undefined,
      },
    },
    start(game) {
      placeFixedCard(game, name, 'library');
      game.state.counters['relic-id'] = game.state.zones.library[0]?.id ?? 0;
    },
    beforeDamage: moreSources,
    buries: isRelic,
    forbids(game, report) {
      const searched = report.type === 'zone' && report.zone === 'library' && report.card !== undefined;
      const found = searched
        ? bestMatches(game.state.zones.library, (card) => game.defOf(card).name, report.card ?? '')
        : [];
      return found.some((card) => isRelic(game, card))
        ? 'The Relic is set aside for searches. Pick another card.'
        : undefined;
    },
    redirect(game, move) {
      if ((move.from !== 'library' && move.from !== 'stolen') || !isRelic(game, move.card)) return;
      // However it leaves play it is lost, so it must not land back in the library.
      move.to = move.from === 'library' ? 'stolen' : 'exile';
      move.cause = 'rule';
      move.why = 'the Relic';
      delete move.position;
    },
    moved(game, { from, to }, card) {
      if (from !== 'library' || to !== 'stolen' || !isRelic(game, card) || game.state.counters['relic-found']) return;
      game.state.counters['relic-found'] = 1;
      game.trigger('relic-found');
    },
    on(game, event) {
      if (event.type === 'shuffled' || (event.type === 'moved' && event.to === 'library')) keepAtBottom(game);
      if (event.type === 'seat' && event.status === 'out' && relicIn(game, 'stolen'))
        game.note('If that player has the Relic, they hand it to a teammate.');
    },
    step(game, step) {
      if (step === 'upkeep' && relicInPlay(game)) addToCounter(game, THREAT, 1, 'the Relic is in play');
    },
    tasks: {
      'relic-found'(game) {
        game.warn(
          `You found the Relic! One of you puts ${shownName(game)} into play. If it leaves play or your control, you lose.`,
        );
        moveCards(game, game.state.zones.graveyard, {
          from: 'graveyard',
          to: 'library',
          position: 'shuffle',
          cause: 'rule',
          by: 'rule',
        });
        game.schedule([task('relic-cards', game.setting('relic-cards'))]);
      },
      'relic-cards'(game, [left = 0]) {
        if (left > 0) playTop(game, task('relic-cards', left - 1));
      },
    },
    actions: { relic: change },
    suggest: (_, action) => (action === 'relic' ? CHANGES : []),
    panel(game) {
      const buried = relicIn(game, 'library') && game.state.turn.side === 'players';
      if (!relicIn(game, 'stolen'))
        return { lines: buried ? [`The Relic, ${shownName(game)}, is under the library.`] : [] };
      const phased = !relicInPlay(game);
      const effect = phased ? ', phased out' : ': it plays one more card and gains 1 Threat each turn';
      return {
        lines: [
          `You hold the Relic, ${shownName(game)}${effect}.`,
          ...(phased ? [] : [ONLY_TARGET, ...(shownName(game) === name ? [caution] : [])]),
        ],
        actions: [
          {
            label: phased ? 'Relic phases in' : 'Relic phases out',
            command: 'game relic',
            options: { change: phased ? 'phase-in' : 'phase-out' },
            rare: true,
          },
          { label: 'Relic lost', command: 'game relic', options: { change: 'lost' }, rare: true },
        ],
      };
    },
  };
}
