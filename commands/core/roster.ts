import { BUILT_IN_CARDS, BUILT_IN_TOKENS, findBuiltInCard } from '../../src/cards/index.js';
import { stacksMeant, stacksOf, usedBlockers, type Stack } from '../../src/engine/index.js';
import type { Roster } from '../../src/input/index.js';
import type { Combatant } from '../../src/model/combat.js';
import { Objection } from '../../src/model/objection.js';
import { Refusal } from '../../src/model/refusal.js';
import { nameKey, type Catalogue } from '../../src/scryfall/index.js';
import type { Table } from '../../src/table/index.js';
import { cardNames, playersCard } from './card-names.js';
import { quoted, type Suggest } from './options.js';

const TYPES = new Set([...BUILT_IN_CARDS, ...BUILT_IN_TOKENS].flatMap(({ subtypes }) => subtypes.map(nameKey)));

/** The players' creatures that a name may mean: their tracked permanents, the blockers they have used, then any card. */
export function rosterOf({ game }: Table, catalogue: Catalogue | undefined): Roster {
  const tracked = stacksOf(game, 'stolen');
  const byName = ({ def }: Stack): Combatant => ({ card: game.def(def) });
  const singled = (name: string): Combatant => {
    const used = usedBlockers(game).find(({ ref }) => ref === name);
    if (used) return { card: used.card };
    const [stack] = stacksMeant(tracked, name.replace(/ \(yours\)$/i, ''));
    if (stack) return { ...byName(stack), ref: stack.ref };
    if (name.startsWith('@')) throw new Objection({ why: 'stale-ref' });
    throw new Refusal(`You have no ${quoted(name)} on the bot's table. Give its size instead, like 2/2.`);
  };
  const bare = (name: string): string => name.replace(/^(my|our) | \(yours\)$/gi, '');
  // A token that copies a card has that card's name, which is no type.
  const isTokenType = (word: string): boolean =>
    catalogue?.tokens(word).some(({ faces }) => nameKey(faces[0].typeLine).includes(nameKey(word))) === true;
  return {
    exact(name) {
      if (/^@\S+$|#\d+( \(yours\))?$/.test(name)) return singled(name);
      const key = nameKey(bare(name));
      const short = tracked.filter(({ traits }) => nameKey(traits.name.replace(/,.*/s, '')) === key);
      const [only] = new Set(short.map(({ def }) => def)).size === 1 ? short : [];
      const stack = tracked.find(({ traits }) => nameKey(traits.name) === key) ?? only;
      if (stack) return byName(stack);
      const known = [name, bare(name)].find((each) => catalogue?.card(each) ?? findBuiltInCard(each));
      return known === undefined ? undefined : { card: playersCard(known, catalogue) };
    },
    nearest(name) {
      const meant = stacksMeant(tracked, bare(name));
      const names = [...new Set(meant.map(({ traits }) => traits.name))];
      if (names.length > 1) throw new Refusal(`${quoted(name)} could be ${names.join('; ')}. Name one of them.`);
      return meant[0] ? byName(meant[0]) : { card: playersCard(bare(name), catalogue) };
    },
    isType: (word) => TYPES.has(nameKey(word)) || (!word.includes(' ') && isTokenType(word)),
  };
}

/** Completes the last creature of a list: what was typed, if it is a size, then blockers that were used, then cards. */
export const combatantNames: Suggest = (typing) => {
  const { table, typed } = typing;
  const from = Math.max(typed.lastIndexOf(';'), /\d\/\d[^,]*,[^,]*$/.test(typed) ? typed.lastIndexOf(',') : -1) + 1;
  const [lead, last] = [from > 0 ? `${typed.slice(0, from)} ` : '', typed.slice(from).trim()];
  const game = table?.game;
  const own = game ? [...usedBlockers(game), ...stacksOf(game, 'stolen').filter(({ traits }) => traits.creature)] : [];
  const known = own
    .flatMap(({ def }) => game?.def(def).name ?? [])
    .filter((name) => nameKey(name).includes(nameKey(last)));
  const others = /\d/.test(last) || last === '' ? [] : cardNames({ ...typing, typed: last });
  const names = [
    ...(/\d/.test(last) ? [last] : []),
    ...known,
    ...others.map((each) => (typeof each === 'string' ? each : each.value)),
  ];
  return [...new Set(names)].map((name) => lead + name);
};
