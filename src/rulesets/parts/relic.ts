import {
  addToCounter,
  ask,
  askNumber,
  extraWaves,
  mayCast,
  moveCards,
  propose,
  reveal,
  topOfLibrary,
  type Change,
  type Game,
} from '../../engine/for-parts.js';
import type { Frame } from '../../model/frame.js';
import { LIMITS } from '../../model/limits.js';
import type { MoveOf } from '../../model/move.js';
import { bestMatches } from '../../model/names.js';
import type { Permanent } from '../../model/permanent.js';
import { Refusal } from '../../model/refusal.js';
import { CARD_NAME, definePart, SENTENCES, whole } from '../loading/define-part.js';
import { CASTS_ITS_HAND_TOO, task } from './casting.js';
import { isClearedOut } from './endings.js';
import { placeFixedCard } from './opening.js';
import { onCard } from './rule-abilities.js';
import { THREAT, threatLevel } from './threat.js';

const rulesOnRelic = onCard('the Relic', [
  ['unsearchable', 'all'],
  ['vital', 'opponents'],
]);

const CHANGES = ['lost', 'pass', 'phase-out', 'phase-in'];
const ONLY_TARGET = "The Horde's removal hits the Relic if it has no other legal target.";

function isRelic(game: Game, { id }: Permanent): boolean {
  return id === game.state.counters['relic-id'];
}

function relicIn(game: Game, place: 'library' | 'stolen'): Permanent | undefined {
  const wanted = game.state.counters['relic-id'];
  const { library, battlefield } = game.state.zones;
  const card = (place === 'library' ? library : battlefield).find(({ id }) => id === wanted);
  return place === 'library' || card?.controller !== undefined ? card : undefined;
}

function relicInPlay(game: Game): boolean {
  const held = relicIn(game, 'stolen');
  return held !== undefined && !held.phased;
}

function keepAtBottom(game: Game): void {
  const relic = relicIn(game, 'library');
  if (relic) game.state.zones.library = [relic, ...game.state.zones.library.filter((card) => card !== relic)];
}

function playTop(game: Game, next: Frame): void {
  if (game.state.zones.library.length > 0 && mayCast(game))
    game.schedule([...reveal(game, topOfLibrary(game, 1), 'library'), next]);
}

/** Plays a card a player and `plus` more, one at a time, and one more again for each extra wave and while the Relic is in play. */
export const revealPerPlayer = definePart({
  id: 'reveal-per-player',
  params: { plus: whole(0) },
  part({ plus }) {
    const revealNext = (game: Game, [done = 0, extra = 0]: readonly number[]): void => {
      if (done < game.state.party + game.setting('extra-reveals') + Number(relicInPlay(game)) + extra)
        playTop(game, task('reveal', done + 1, extra));
    };
    return {
      settings: { 'extra-reveals': plus },
      says: { settings: { 'extra-reveals': (value) => `it plays a card for each player, and ${value} more` } },
      slots: {
        wave(game) {
          revealNext(game, [0, extraWaves(game, game.state.party + game.setting('extra-reveals'))]);
        },
      },
      ...CASTS_ITS_HAND_TOO,
      tasks: { ...CASTS_ITS_HAND_TOO.tasks, reveal: revealNext },
    };
  },
});

function change(game: Game, { verb, names = [] }: MoveOf<'action'>): void {
  const [other = ''] = names;
  const held = relicIn(game, 'stolen');
  if (verb === 'use' && other !== '' && other.length <= LIMITS.name) {
    game.state.lists.relic = [other];
    game.note(`${other} is the Relic in this game.`);
  } else if (!CHANGES.includes(verb)) {
    const typed = [verb, ...names].join(' ');
    throw new Refusal(
      `"${typed}" is no change to the Relic. Use ${CHANGES.join(', ')}, or "use" and another artifact's name.`,
    );
  } else if (!held) {
    throw new Refusal('The Relic is not in play. Reach the bottom of the library first.');
  } else if (verb === 'lost') {
    moveCards(game, [held], { from: 'battlefield', to: 'exile', cause: 'exile', by: 'team' });
  } else if (verb === 'pass') {
    game.note('The Relic passes to a teammate, and is still yours.');
  } else if (verb === 'phase-out') {
    propose(game, { kind: 'status', cards: [held], status: 'phase-out' });
    game.note('The Relic phases out: no win, extra card or upkeep Threat until it is back.');
  } else {
    propose(game, { kind: 'status', cards: [held], status: 'phase-in' });
    game.note('The Relic phases in.');
  }
}

/** Damage that reaches the Relic is the last before its two cards, so every source has to be counted by then. */
function withEverySource(game: Game, change: Change): Change {
  if (change.kind !== 'damage' || change.sources === undefined) return change;
  const milling = change.blows.filter(({ to, from }) => to === 'horde' && !from.traits.keywords.includes('infect'));
  const total = milling.reduce((sum, { amount }) => sum + amount, 0);
  if (total < game.state.zones.library.length || !relicIn(game, 'library')) return change;
  const text =
    'That reaches the Relic, and the excess is lost. Did more sources deal damage at the same time? They still add Threat.';
  if (ask(game, { ask: 'worded', text, choices: ['no', 'yes'], default: 'no' }) === 'no') return change;
  const more = askNumber(game, { ask: 'worded', text: 'How many more sources?' }, [1, 2, 3, 4, 5], 1);
  return { ...change, sources: change.sources + more };
}

/**
 * The Relic lies under the library. The players win by holding it while the library and the board are empty.
 * `caution` is shown while they hold that card, and not another of their choice.
 */
export const relic = definePart({
  id: 'relic',
  params: { card: CARD_NAME, caution: SENTENCES.optional() },
  requires: [threatLevel.id],
  needs: 'milling',
  keeps: ['relic', 'relic-id', 'relic-found'],
  part({ card: name, caution }) {
    const shownName = (game: Game): string => game.state.lists.relic?.[0] ?? name;
    return {
      deal: { cards: [name], reserves: [name] },
      settings: { 'relic-cards': 2 },
      says: { settings: { 'relic-cards': (value) => `it plays ${value} more when you find the Relic` } },
      slots: {
        ending: {
          decked: 'loses',
          lost: (game) => ((relicIn(game, 'library') ?? relicIn(game, 'stolen')) ? undefined : 'You lost the Relic.'),
          won: (game) =>
            isClearedOut(game) && relicInPlay(game) ? 'You hold the Relic, and the Wilderness is spent.' : undefined,
        },
      },
      start(game) {
        game.state.counters['relic-id'] = placeFixedCard(game, name, 'library');
      },
      abilities: ({ state }) => rulesOnRelic(state.counters['relic-id']),
      replace: withEverySource,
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
        if ((move.from !== 'library' && move.from !== 'battlefield') || !isRelic(game, move.card)) return;
        // However it leaves play it is lost, so it must not land back in the library.
        move.to = move.from === 'library' ? 'battlefield' : 'exile';
        move.controller = move.from === 'library' ? 'team' : undefined;
        move.cause = 'rule';
        move.why = 'the Relic';
        delete move.position;
      },
      moved(game, { from, to }, card) {
        if (from !== 'library' || to !== 'battlefield' || !isRelic(game, card) || game.state.counters['relic-found'])
          return;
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
      actions: { relic: { run: change, suggest: () => CHANGES } },
      panel(game) {
        const { turn, prompt } = game.state;
        if (!relicIn(game, 'stolen')) {
          const text = `The Relic, ${shownName(game)}, is under the library.`;
          return { lines: relicIn(game, 'library') ? [{ text, applies: turn.playerTurns <= 1 }] : [] };
        }
        const phased = !relicInPlay(game);
        const effect = phased ? ', phased out' : ': it plays one more card and gains 1 Threat each turn';
        return {
          lines: [
            { text: `You hold the Relic, ${shownName(game)}${effect}.`, applies: prompt.kind === 'turn' },
            ...(phased ? [] : [{ text: ONLY_TARGET, applies: prompt.kind === 'spell' || prompt.kind === 'question' }]),
            ...(phased || shownName(game) !== name || caution === undefined
              ? []
              : [{ text: caution, applies: prompt.kind === 'turn' }]),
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
  },
});
