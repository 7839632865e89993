import type { Effect, EffectOf } from '../../model/effect.js';
import type { Context, Play } from '../../model/frame.js';
import { bestMatches } from '../../model/names.js';
import { Objection } from '../../model/objection.js';
import { whenTaken } from '../../model/walk.js';
import { newCard } from '../board/cards.js';
import { ask } from '../flow/ask.js';
import type { Game } from '../game.js';
import { playersCounter } from '../spells/countering.js';
import { findSpell, requireCounterable, spellsOf, type Spell } from '../spells/recent.js';
import { scopeOf } from '../statics/layers.js';
import { withLimits } from '../statics/limits.js';
import { matches } from '../statics/matching.js';
import { printedTraits } from '../statics/traits.js';
import { aimsAtPlayer, aimsOf } from './aiming.js';

/* A player's spell or ability that counters one of the Horde's spells. */

/** The spell that a counterspell goes at: the one that was named, or else the only or the chosen legal one. */
function spellFor(game: Game, context: Context, effect: EffectOf<'counter-spell'>, typed: string | undefined): Spell {
  const { self } = context;
  const filter = withLimits(scopeOf(game, context), effect.filter);
  const card = game.defOf(self).name;
  const nameOf = ({ def }: Spell): string => game.def(def).name;
  const fits = ({ id, def }: Spell): boolean => matches(filter, newCard(id, def), printedTraits(game.def(def)));
  const open = spellsOf(game).filter((spell) => (spell.waiting ?? spell.back) && fits(spell));
  const choices = [...new Set(open.map(nameOf))];
  const [first = ''] = choices;
  const asks = typed === undefined && choices.length > 1 && !open[0]?.waiting;
  const name = asks ? ask(game, { ask: 'which-spell', choices, default: first, source: self.def }) : first;
  const spell =
    (typed === undefined ? open.find((each) => nameOf(each) === name) : undefined) ?? findSpell(game, typed?.trim());
  if (!fits(spell) && typed === undefined) throw new Objection({ why: 'no-legal-spell', card });
  if (!fits(spell))
    throw new Objection({
      why: 'illegal-target',
      card,
      name: nameOf(spell),
      wanted: [{ side: 'all', filter }],
      spell: true,
    });
  requireCounterable(game, spell);
  return spell;
}

/** The one of the typed targets that is a spell, and the rest. */
function splitTargets(
  game: Game,
  targets: readonly string[],
  onlyAim: boolean,
): [spell: string | undefined, others: string[]] {
  const isSpell = (typed: string): boolean =>
    (onlyAim && targets.length === 1) ||
    (typed.startsWith('@') && spellsOf(game).some(({ id }) => `@${id}` === typed)) ||
    bestMatches(spellsOf(game), (spell) => game.def(spell.def).name, typed).length > 0;
  const at = targets.findIndex(isSpell);
  return [targets[at], targets.filter((_, index) => index !== at)];
}

/** The spell that these effects counter, if any, and the other targets. With `optional`, there may be none to counter. */
export function spellAmong(
  game: Game,
  context: Context,
  effects: readonly Effect[],
  targets: readonly string[],
  optional = false,
): { readonly spell?: Spell; readonly others: readonly string[] } {
  const counter = whenTaken(effects)
    .flatMap((effect) => (effect.do === 'if' ? [...effect.effects, ...(effect.otherwise ?? [])] : [effect]))
    .find((effect) => effect.do === 'counter-spell');
  if (!counter) return { others: targets };
  const [name, others] = splitTargets(game, targets, aimsOf(effects).length === 0 && !aimsAtPlayer(effects));
  const answers = !optional || name !== undefined || spellsOf(game).some((each) => each.waiting ?? each.back);
  return { spell: answers ? spellFor(game, context, counter, name) : undefined, others };
}

/** Plays it in response to the spell, going back to that if it has resolved. */
export function answerSpell(game: Game, { context, effects }: Play, spell: Spell): void {
  const target = { cards: [newCard(spell.id, spell.def), ...(context.objects?.target?.cards ?? [])] };
  const countering = {
    id: spell.id,
    to: 'graveyard',
    play: { context: { ...context, objects: { target } }, effects },
  } as const;
  if (spell.waiting) playersCounter(game, countering);
  else game.schedule([{ do: 'go-back', countering }]);
}
