import { KEYWORDS } from '../../model/card.js';
import { LIMITS } from '../../model/limits.js';
import type { MoveOf } from '../../model/move.js';
import { Refusal } from '../../model/refusal.js';
import type { TableEffect, TableEffectKind } from '../../model/state.js';
import type { Game } from '../game.js';
import { bestMatches } from '../naming.js';
import { lifeSeat } from './players.js';

/** These protect one player, where life is not shared. The rest bind the Horde for everyone. */
const PERSONAL: readonly TableEffectKind[] = ['attack-limit', 'attack-tax', 'life-locked', 'cant-lose'];
const SILENCED = ['enters and dies', 'enters', 'dies', 'all'];

function amountIn(kind: TableEffectKind, value: string): number {
  const asSize = kind === 'shrink' ? /^[-−](\d{1,9})\/[-−]\1$/.exec(value) : null;
  const [, amount] = asSize ?? /^\{?(\d{1,9})\}?$/.exec(value) ?? [];
  if (amount === undefined || (Number(amount) === 0 && kind !== 'attack-limit')) {
    throw new Refusal(`${kind} needs a positive number as its value, such as 2${value ? `, not "${value}"` : ''}.`);
  }
  return Number(amount);
}

function oneOf(kind: TableEffectKind, options: readonly string[], value: string): string {
  const [match, ...others] = bestMatches(options, (option) => option, value);
  if (match !== undefined && others.length === 0) return match;
  throw new Refusal(`For ${kind}, value is one of: ${options.join(', ')}${value ? `; not "${value}"` : ''}.`);
}

function detailsOf(kind: TableEffectKind, value: string): Pick<TableEffect, 'amount' | 'text'> {
  switch (kind) {
    case 'shrink':
    case 'entry-damage':
    case 'attack-limit':
    case 'attack-tax':
    case 'spell-tax':
      return { amount: amountIn(kind, value) };
    case 'attack-only':
      return {
        text: oneOf(
          kind,
          KEYWORDS.filter((keyword) => !keyword.startsWith("can't")),
          value,
        ),
      };
    case 'no-triggers':
      return { text: oneOf(kind, SILENCED, value || 'enters and dies') };
    case 'reminder':
      if (value === '' || value.length > LIMITS.name)
        throw new Refusal(`A reminder needs its words as the value, ${LIMITS.name} characters at most.`);
      return { text: value };
    default:
      if (value !== '')
        throw new Refusal(`${kind} takes no value, and applies to everything. Leave it out, or use do:reminder.`);
      return {};
  }
}

function toEnd(game: Game, value: string): readonly TableEffect[] {
  const { effects } = game.state;
  if (effects.length === 0) throw new Refusal('No lasting effect is on the panel, so there is none to end.');
  if (value.toLowerCase() === 'all' || (value === '' && effects.length === 1)) return effects;
  const numbered = /^\d+$/.test(value) ? effects.slice(Number(value) - 1, Number(value)) : [];
  const byKind = bestMatches(effects, ({ kind }) => kind, value);
  const byText = bestMatches(
    effects,
    ({ kind, amount, text }) => (kind === 'reminder' ? (text ?? '') : `${kind} ${amount ?? text ?? ''}`),
    value,
  );
  const [first, ...others] = [numbered, byKind, byText].find((found) => found.length > 0) ?? [];
  if (first && others.every((other) => JSON.stringify(other) === JSON.stringify(first))) return [first];
  const listed = effects.map(
    ({ kind, amount, text }, index) => `${index + 1} (${[kind, amount ?? text].join(' ').trim()})`,
  );
  throw new Refusal(`Say which effect to end, with its number as the value: ${listed.join(', ')}, or all.`);
}

export function changeEffects(game: Game, { verb, value = '', seat: given, brief }: MoveOf<'effect'>): void {
  const { state } = game;
  if (verb === 'end') {
    const ending = toEnd(game, value.trim());
    state.effects = state.effects.filter((effect) => !ending.includes(effect));
    for (const effect of ending) game.emit({ type: 'effect', effect, ended: true });
    return;
  }
  if (state.effects.length >= LIMITS.tableEffects)
    throw new Refusal(`A game holds ${LIMITS.tableEffects} lasting effects at most. End one first.`);
  const seat = PERSONAL.includes(verb) ? lifeSeat(game, given) : undefined;
  const effect = {
    kind: verb,
    ...detailsOf(verb, value.trim()),
    ...(seat !== undefined && { seat }),
    ...(brief && { brief }),
  };
  state.effects = [...state.effects, effect];
  game.emit({ type: 'effect', effect });
}
