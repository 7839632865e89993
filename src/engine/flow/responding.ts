import { COLOR_NAMES, COLORS } from '../../model/card.js';
import { isOnSide } from '../../model/controller.js';
import type { Answer } from '../../model/frame.js';
import type { MoveOf, SpellKind } from '../../model/move.js';

import type { Permanent } from '../../model/permanent.js';
import type { Question } from '../../model/prompt.js';
import type { Countering, GameState, RecentSpell } from '../../model/state.js';
import { attackersOf } from '../combat/forecast.js';
import { Game } from '../game.js';
import { paysFor, playersCast, playersCounter } from '../spells/countering.js';
import { findSpell, requireCounterable, type Spell } from '../spells/recent.js';
import { watchersOf } from '../statics/active.js';
import { runAgenda, runFrame } from './agenda.js';
import { ARRIVED, checkpointAt, closeRecent } from './checkpoints.js';
import { copyOf } from './copy.js';

type Back = NonNullable<RecentSpell['back']>;

/** Puts a game back at a checkpoint, set to play on as it did as far as the spell. */
function goBack(game: Game, now: GameState, { checkpoint: key, past }: Back, countering: Countering): void {
  const then = checkpointAt(now, key);
  const earlier = now.recent.slice(
    0,
    now.recent.findIndex(({ back }) => back?.checkpoint === key),
  );
  // Definitions made since then are kept, because the log still names them.
  const { moves, extraCards, yourCards, blockers, groups, checkpoints } = now;
  game.state = { ...copyOf(then), moves, extraCards, yourCards, blockers, groups, checkpoints, recent: earlier };
  game.doomed = now.countered.slice(then.countered.length);
  game.base = { key, past: 0 };
  game.rewind = { countering, past, hold: now.hold, neverResponds: now.neverResponds };
  game.departed.clear();
  game.touch();
}

/** The game as it stood when the spell was cast. */
function gameAt(game: Game, { id, back }: Spell): Game {
  if (!back) return game;
  const then = new Game(game.rules.set, game.setup, game.state);
  then.keepsCheckpoints = false;
  goBack(then, game.state, back, { id, to: 'graveyard' });
  try {
    runAgenda(then);
  } catch (error) {
    if (error !== ARRIVED) throw error;
  }
  return then;
}

function keepBlocks(game: Game, blocked: readonly Permanent[]): void {
  const attackers = game.state.prompt.kind === 'blocks' ? attackersOf(game) : [];
  const lost = blocked.filter(({ def, walker, block }) => {
    const heir = attackers.find((card) => card.def === def && card.walker === walker && !card.block);
    if (heir) heir.block = block;
    return !heir;
  });
  if (lost.length > 0) game.warn(`${lost.length} of your blocks no longer apply, and were dropped.`);
}

/** What the players reported of their life since the checkpoint still holds. */
function keepLife(game: Game, reports: readonly MoveOf<'life'>[]): void {
  if (reports.length === 0) return;
  game.state.result = undefined;
  game.schedule([...reports.map((report) => ({ do: 'report', report }) as const), { do: 'settle' }]);
  runFrame(game);
  runAgenda(game);
}

/** Goes back to an earlier spell, counters it, and plays on from there. */
export function rewind(game: Game, countering: Countering): void {
  const back = game.state.recent.findLast(({ id }) => id === countering.id)?.back;
  if (!back) throw new Error('There is no way back to that spell.');
  const { state: now, events: said } = game;
  game.events = [];
  goBack(game, now, back, countering);
  const reports = (now.lifeSince ?? []).slice(game.state.lifeSince?.length ?? 0);
  runAgenda(game);
  keepLife(game, reports);
  game.events = [...said, ...game.events];
  keepBlocks(
    game,
    now.zones.battlefield.filter(({ block }) => block),
  );
  if (game.doomed.length > 0)
    game.warn('A later spell that you had countered is no longer cast, so you keep that counterspell.');
  game.doomed = [];
  game.rewind = undefined;
}

const COLOR_CHOICES: readonly SpellKind[] = ['U', ...COLORS.filter((color) => color !== 'U'), 'colorless'];

function wordFor(kind: SpellKind): string {
  return kind === 'artifact' || kind === 'colorless' ? kind : COLOR_NAMES[kind];
}

const WHICH_COLORS: Question = { ask: 'colors', choices: COLOR_CHOICES.map(wordFor), default: 'blue', typed: 'colors' };

export function colorsIn(answer: Answer): readonly SpellKind[] {
  return typeof answer === 'object' && 'colors' in answer
    ? answer.colors
    : COLOR_CHOICES.filter((kind) => wordFor(kind) === answer);
}

/** A counterspell is a spell too, so a card of the Horde's that watches the players' spells has to know its colours. */
function isWatched(game: Game): boolean {
  return watchersOf(game, 'cast').some(
    ({ you, ability: { trigger } }) =>
      you === 'horde' &&
      'group' in trigger &&
      trigger.group.filter.is !== 'self' &&
      isOnSide(trigger.group.side, you, 'team', game.allied),
  );
}

/** Counters the waiting spell, or goes back to an earlier one and plays on from there. */
export function counter(game: Game, move: MoveOf<'counter'>): void {
  const { state } = game;
  const spell = findSpell(game, move.spell?.trim());

  const { colors, to = 'graveyard' } = move;
  requireCounterable(game, spell);
  if (colors === undefined && isWatched(gameAt(game, spell))) {
    game.schedule([{ do: 'counter', move, prompt: state.prompt }]);
    state.prompt = { kind: 'question', question: WHICH_COLORS };
    state.result = undefined;
    return;
  }
  const countering = { id: spell.id, to, ...(colors !== undefined && { colors }) };
  const paid = move.unlessPays !== undefined && paysFor(game, gameAt(game, spell), spell.def, move.unlessPays);
  if (!paid) state.result = undefined;
  if (!paid && spell.back) {
    rewind(game, countering);
    return;
  }
  if (state.result) return;
  if (!paid) playersCounter(game, countering);
  else if (colors !== undefined) playersCast(game, colors, 1);
  const frame = paid && spell.waiting ? state.agenda.pop() : undefined;
  if (frame) {
    closeRecent(state);
    state.agenda.push({ ...frame, answers: ['resolve'] });
    if (!runFrame(game)) return;
  }
  runAgenda(game);
}
