import { bestMatches } from '../../model/names.js';
import { Objection } from '../../model/objection.js';
import type { RecentSpell } from '../../model/state.js';
import { newCard } from '../board/cards.js';
import type { Game } from '../game.js';
import { isUnder } from '../statics/restrictions.js';

interface CounterableSpell {
  /** What a `counter` move calls it. */
  readonly ref: string;
  readonly def: number;
}

export type Spell = RecentSpell & { readonly waiting?: boolean };

/** The waiting spell, then the turn's earlier ones, latest first. */
export function spellsOf({ state }: Game): Spell[] {
  const { prompt, recent, agenda, zones } = state;
  // A report that is asking its own questions has gone ahead of the spell.
  const under = agenda.findLast((frame) => frame.do !== 'report' && frame.do !== 'settle');
  const ahead = prompt.kind === 'question' && under?.do === 'resolve' && under !== agenda.at(-1);
  const id = prompt.kind === 'spell' ? prompt.id : ahead ? under.id : undefined;
  const waiting = zones.stack.filter((card) => card.id === id).map(({ def }) => ({ id: id ?? 0, def, waiting: true }));
  return [...waiting, ...recent.toReversed()];
}

/** The spells that can be countered now, latest first. */
export function counterableSpells(game: Game): CounterableSpell[] {
  return spellsOf(game)
    .filter(({ waiting, back }) => waiting === true || back)
    .map(({ id, def }) => ({ ref: `@${id}`, def }));
}

export function findSpell(game: Game, typed: string | undefined): Spell {
  const spells = spellsOf(game);
  const nameOf = ({ def }: RecentSpell): string => game.def(def).name;
  const named =
    typed === undefined
      ? spells.slice(0, 1)
      : typed.startsWith('@')
        ? spells.filter(({ id }) => `@${id}` === typed)
        : bestMatches(spells, nameOf, typed);
  const names = [...new Set(named.map(nameOf))];
  const [spell] = named;
  if (names.length > 1) throw new Objection({ why: 'ambiguous-spell', typed: typed ?? '', names });
  if (spell) return spell;
  if (typed?.startsWith('@')) throw new Objection({ why: 'spell-gone' });
  if (spells.length === 0) throw new Objection({ why: 'no-spell' });
  throw new Objection({ why: 'not-cast', typed: typed ?? '', names: [...new Set(spells.map(nameOf))].slice(0, 12) });
}

export function requireCounterable(game: Game, { id, def, waiting, back, closedAt }: Spell): void {
  const { moves } = game.state;
  const { name, keywords } = game.def(def);
  if (!waiting && !back) throw new Objection({ why: 'moved-on', name, steps: moves - (closedAt ?? moves) });
  if (keywords.includes("can't be countered") || isUnder(game, 'uncounterable', newCard(id, def)))
    throw new Objection({ why: 'uncounterable', name });
}
