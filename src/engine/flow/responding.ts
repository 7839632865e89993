import type { MoveOf } from '../model/move.js';
import { Refusal } from '../model/refusal.js';
import type { Countering, GameState, Permanent, RecentSpell } from '../model/state.js';
import { runAgenda, runFrame } from './agenda.js';
import { attackersOf } from './combat/forecast.js';
import { copyOf } from './copy.js';
import { Game } from './game.js';
import { bestMatches } from './naming.js';
import { spellLetters } from './reports/table.js';
import { playersCast, playersCounter } from './spells.js';

interface CounterableSpell {
  /** What a `counter` move calls it. */
  readonly ref: string;
  readonly def: number;
}

type Spell = RecentSpell & { readonly waiting?: boolean };

/** The waiting spell, then the turn's earlier ones, latest first. */
function spellsOf({ state }: Game): Spell[] {
  const { prompt, recent } = state;
  const waiting = prompt.kind === 'spell' ? [{ id: prompt.id, def: prompt.def, waiting: true }] : [];
  return [...waiting, ...recent.toReversed()];
}

/** The spells that can be countered now, latest first. */
export function counterableSpells(game: Game): CounterableSpell[] {
  return spellsOf(game)
    .filter(({ waiting, checkpoint }) => waiting === true || checkpoint)
    .map(({ id, def }) => ({ ref: `@${id}`, def }));
}

function findSpell(game: Game, text: string | undefined): Spell {
  const spells = spellsOf(game);
  const nameOf = ({ def }: RecentSpell): string => game.def(def).name;
  const named =
    text === undefined
      ? spells.slice(0, 1)
      : text.startsWith('@')
        ? spells.filter(({ id }) => `@${id}` === text)
        : bestMatches(spells, nameOf, text);
  const names = [...new Set(named.map(nameOf))];
  const [spell] = named;
  if (names.length > 1) throw new Refusal(`"${text ?? ''}" could be ${names.join(' or ')}. Name one of them.`);
  if (spell) return spell;
  if (text?.startsWith('@')) throw new Refusal('That spell can no longer be countered. See /horde status.');
  if (spells.length === 0) throw new Refusal('The Horde has no spell to counter. Use /horde remove on a permanent.');
  throw new Refusal(
    `The Horde did not just cast "${text ?? ''}". It cast: ${[...new Set(spells.map(nameOf))].slice(0, 12).join(', ')}.`,
  );
}

/** Drops the checkpoints, so that none of the spells so far can be countered. */
export function closeRecent(state: GameState): void {
  state.recent = state.recent.map(({ id, def, closedAt = state.moves }) => ({ id, def, closedAt }));
}

/** Says whether the Horde pays, going by the game as it stood when the spell was cast. */
function pays(game: Game, then: GameState, def: number, amount: number): boolean {
  const before = new Game(game.rules.set, game.setup, then);
  const { mana } = game.rules;
  const paid = amount === 0 || mana.pays(before, amount);
  const why = mana.why ? ` (${mana.why(before, amount)})` : '';
  game.note(
    paid
      ? `The Horde pays ${amount}${why}, so ${game.def(def).name} resolves.`
      : `The Horde cannot pay ${amount}${why}.`,
  );
  return paid;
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

function rewind(game: Game, spell: RecentSpell, checkpoint: GameState, countering: Countering): void {
  const now = game.state;
  const earlier = now.recent.slice(
    0,
    now.recent.findLastIndex(({ id }) => id === spell.id),
  );
  game.doomed = [countering, ...now.countered.slice(checkpoint.countered.length)];
  // Definitions made since then are kept, because the log still names them.
  game.state = { ...copyOf(checkpoint), moves: now.moves, hold: now.hold, recent: earlier, extraCards: now.extraCards };
  game.touch();
  game.emit({ type: 'rewound', def: spell.def });
  runAgenda(game);
  keepBlocks(
    game,
    now.zones.battlefield.filter(({ block }) => block),
  );
  if (game.doomed.length > 0)
    game.warn('A later spell that you had countered is no longer cast, so you keep that counterspell.');
  game.doomed = [];
}

/** Counters the waiting spell, or goes back to an earlier one's checkpoint and plays on from there. */
export function counter(game: Game, move: MoveOf<'counter'>): void {
  const { state } = game;
  const spell = findSpell(game, move.spell?.trim());
  const { name, keywords } = game.def(spell.def);
  const colors = move.colors === undefined ? undefined : spellLetters(move.colors);
  const then = spell.waiting ? state : spell.checkpoint;
  if (!then) {
    const steps = state.moves - (spell.closedAt ?? state.moves);
    throw new Refusal(
      `Play has moved on since ${name}, and so have your cards. Use /horde undo steps:${steps} first, then counter it.`,
    );
  }
  if (keywords.includes("can't be countered"))
    throw new Refusal(`${name} can't be countered. Let it resolve, then use /horde remove.`);

  const countering = { id: spell.id, to: move.to ?? 'graveyard', ...(colors !== undefined && { colors }) };
  const paid = move.unlessPays !== undefined && pays(game, then, spell.def, move.unlessPays);
  if (!paid) state.result = undefined;
  if (!paid && !spell.waiting) {
    rewind(game, spell, then, countering);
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
