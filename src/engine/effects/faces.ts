import type { EffectOf } from '../../model/effect.js';
import type { Permanent } from '../../model/permanent.js';
import { frontOf, otherFace } from '../board/faces.js';
import type { Game } from '../game.js';
import { fire, see } from '../triggers/fire.js';

/** It is the same permanent, under another definition (CR 701.27). A token copy has both faces (CR 707.8a), and a clone only one. */
export function transform(game: Game, { into }: EffectOf<'transform'>, cards: readonly Permanent[]): number {
  const turned = cards.flatMap((card): (readonly [Permanent, Permanent])[] => {
    if (into)
      return card.home === undefined
        ? [[card, { ...card, def: game.indexOf(otherFace(game.defOf(card), into)), home: card.def }]]
        : [];
    return frontOf(game, card) ? [[card, { ...card, def: card.home ?? card.def, home: undefined }]] : [];
  });
  const after = new Map(turned);
  const { zones } = game.state;
  zones.battlefield = zones.battlefield.map((card) => after.get(card) ?? card);
  game.touch();
  const faceOf = (card: Permanent): string => game.defOf(card).name.split(' // ')[0] ?? '';
  for (const said of new Set(turned.map(([was, now]) => `${faceOf(was)} transforms into ${faceOf(now)}.`)))
    game.note(said);
  fire(
    game,
    'transformed',
    turned.map(([, now]) => see(game, now)),
  );
  return turned.length;
}
