import { abilitiesOf } from '../../model/ability.js';
import { COLOR_NAMES, COLORS, type CardDef } from '../../model/card.js';
import { withPick } from '../../model/chosen.js';
import { isHandicap } from '../../model/harm.js';
import type { Permanent } from '../../model/permanent.js';
import type { Filter } from '../../model/selector.js';
import { ZONES } from '../../model/state.js';
import { isCreatureType } from '../../model/subtypes.js';
import { hasTest } from '../../model/walk.js';
import { newCard } from '../board/cards.js';
import { faceUp, otherFace } from '../board/faces.js';
import type { Game } from '../game.js';
import { sample } from '../random.js';
import { boardOf } from '../statics/board.js';
import { holds } from '../statics/conditions.js';
import { scopeOf, traitsOnEntering } from '../statics/layers.js';
import { membersOf } from '../statics/scope.js';
import type { ZoneMove } from './change.js';
import { copyOf } from '../../model/copy.js';

/* What one of the Horde's cards enters as, where that is not what is printed on its front. Nothing can be asked here. */

function commonest(names: readonly string[]): string | undefined {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0];
}

/** What its whole deck has most of. Against the players it names their commonest type, or at random a colour that spares its own cards. */
function picked(game: Game, def: CardDef): CardDef | undefined {
  const [choice] = abilitiesOf(def, 'choice');
  if (!choice) return undefined;
  const deck = ZONES.flatMap((zone) => game.state.zones[zone]).flatMap((card) =>
    card.def < 0 ? [] : game.defOf(card),
  );
  const ownColor = commonest(deck.flatMap(({ colors }) => colors));
  const bindsItself = def.abilities.some((each) => {
    const group =
      each.kind === 'triggered' && 'group' in each.trigger ? each.trigger.group : 'group' in each && each.group;
    return !!group && group.side === 'all' && hasTest(group.filter, ({ is }) => is === 'picked');
  });
  const open = COLORS.filter((each) => !bindsItself || each !== ownColor);
  const [color = 'W'] = choice.against ? sample(game, open, 1) : COLORS.filter((each) => each === ownColor);
  const subtype = choice.against
    ? undefined
    : commonest(deck.flatMap(({ subtypes }) => subtypes.filter(isCreatureType)));
  const theirs = 'the commonest creature type on your side';
  const [filter, words]: [Filter, string] =
    choice.quality === 'color'
      ? [{ is: 'color', color }, COLOR_NAMES[color]]
      : subtype === undefined
        ? [{ is: 'told', text: `of ${theirs}` }, theirs]
        : [{ is: 'subtype', subtype }, subtype];
  game.note(`The Horde chooses ${words} for ${def.name}.`);
  return withPick(def, filter, words);
}

/** It copies the strongest of its own, which are all that it can see. */
function copied(game: Game, card: Permanent): CardDef | undefined {
  const def = game.defOf(card);
  const copying = abilitiesOf(def, 'replacement').find((ability) => ability.would === 'copy');
  if (!copying) return undefined;
  const own = membersOf(scopeOf(game, { self: card, you: 'horde' }), { ...copying.group, side: 'you' });
  const worth = (each: Permanent): number => {
    const { legendary, power = 0, toughness = 0, keywords, abilities } = game.defOf(each);
    if (legendary && !copying.except.notLegendary) return -1;
    // One that cannot attack comes after any that can.
    if (keywords.includes('defender')) return -1 / (2 + power + toughness);
    const working = abilities.filter(({ kind }) => kind !== 'inert' && kind !== 'alternative');
    return power + toughness + (isHandicap({ abilities }) ? 0 : working.length);
  };
  const [best] = own.toSorted((a, b) => worth(b) - worth(a));
  game.note(
    best
      ? `${def.name} enters as a copy of ${game.defOf(best).name}.`
      : `${def.name} finds nothing of the Horde's to copy.`,
  );
  return best && { ...copyOf(faceUp(game, best), copying.except), token: def.token };
}

function turned(game: Game, card: Permanent): CardDef | undefined {
  const scope = scopeOf(game, { self: card, you: 'horde' });
  return abilitiesOf(game.defOf(card), 'replacement').flatMap((ability) =>
    ability.would === 'enter' && ability.face && holds(scope, ability.condition)
      ? [otherFace(game.defOf(card), ability.face)]
      : [],
  )[0];
}

export function settleFace(game: Game, move: ZoneMove): void {
  const { card, controller } = move;
  if (move.face !== undefined || controller !== undefined || card.def < 0 || game.defOf(card).abilities.length === 0)
    return;
  // One that will have no abilities has none to change how it enters (CR 614.12).
  if (boardOf(game).altered && traitsOnEntering(game, newCard(card.id, card.def)).blank) return;
  const first = copied(game, card) ?? turned(game, card);
  const face = picked(game, first ?? game.defOf(card)) ?? first;
  if (face) move.face = game.indexOf(face);
}
