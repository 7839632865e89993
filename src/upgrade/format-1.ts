import { Ajv, type ValidateFunction } from 'ajv';
import type { Setup } from '../model/state.js';
import { findRuleSet } from '../rulesets/index.js';
import { upgradeCard } from './cards.js';
import { upgradeEvents } from './events.js';
import schema from './format-1.schema.json' with { type: 'json' };
import { upgradeMove, type CardsOfGame } from './moves.js';
import type { OldParts, OldSetup } from './old-game.js';
import { upgradeState } from './state.js';

let validate: ValidateFunction<Partial<OldParts>> | undefined;

/** The schema is compiled at the first old save, which most processes never meet. */
function checked<K extends keyof OldParts>(part: K, value: unknown): OldParts[K] {
  const options = { allowUnionTypes: true, inlineRefs: false, validateSchema: false, code: { optimize: false } };
  validate ??= new Ajv(options).compile<Partial<OldParts>>({ ...schema, required: [] });
  const parts: unknown = { [part]: value };
  const valid: OldParts[K] | undefined = validate(parts) ? parts[part] : undefined;
  if (valid === undefined) throw new Error(`The ${part} does not fit format-1.schema.json.`);
  return valid;
}

/** Format 1 could name only a built-in rule set. */
function upgradeSetup(old: OldSetup): Setup {
  const set = findRuleSet(old.rules);
  if (!set) throw new Error(`Format 1 has no rule set "${old.rules}".`);
  return { ...old, rules: set.sheet, cards: old.cards.map(upgradeCard) };
}

/** Each takes a stored part of format 1, and throws if that is damaged. */
export const FROM_FORMAT_1 = {
  setup: (json: unknown): Setup => upgradeSetup(checked('setup', json)),

  snapshot(json: unknown, cardsOfGame: CardsOfGame): object {
    const old = checked('snapshot', json);
    return old.phase === 'game' ? { ...old, state: upgradeState(old.state, cardsOfGame) } : old;
  },

  deed(json: unknown, cardsOfGame: CardsOfGame): object {
    const old = checked('deed', json);
    if (!('events' in old)) return old;
    const move = old.kind === 'move' && { move: upgradeMove(old.move, cardsOfGame) };
    return { ...old, ...move, events: upgradeEvents(old.events) };
  },

  deck(json: unknown): object {
    const old = checked('deck', json);
    return { ...old, entries: old.entries.map((entry) => ({ ...entry, card: upgradeCard(entry.card) })) };
  },
};
