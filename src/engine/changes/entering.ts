import { abilitiesOf } from '../../model/ability.js';
import type { CardDef } from '../../model/card.js';
import { qualityChosen, withChoice } from '../../model/chosen.js';
import type { EffectOf } from '../../model/effect.js';
import type { Context, FrameOf } from '../../model/frame.js';
import type { Permanent } from '../../model/permanent.js';
import { abilityMatters } from '../../model/relevance.js';
import { faceUp } from '../board/faces.js';
import { candidatesOf } from '../effects/candidates.js';
import { takeNamed } from '../effects/subjects.js';
import { copyOf } from '../../model/copy.js';
import type { Game } from '../game.js';
import { askTargets } from '../policy/player.js';
import type { ReplacementOf } from '../statics/active.js';
import { askQuality } from '../statics/qualities.js';

/* What a player chooses as their card enters. The card then has a definition of its own, with the choice made. */

function copyingOf(card: CardDef): ReplacementOf<'copy'> | undefined {
  return abilitiesOf(card, 'replacement').find((ability) => ability.would === 'copy');
}

/** What a card that may enter as a copy picks among. */
export function copyAim(card: CardDef): EffectOf<'copy'> | undefined {
  const copying = copyingOf(card);
  return copying && { do: 'copy', of: { pick: 'one', group: copying.group, optional: true }, count: 1 };
}

function asCopy(game: Game, context: Context, card: CardDef): CardDef | undefined {
  const [copying, aim] = [copyingOf(card), copyAim(card)];
  if (!copying || !aim) return undefined;
  const { cards } = candidatesOf(game, context, aim.of);
  const named = takeNamed(context, cards, 1);
  const isOnPaper = context.objects?.target?.unseen === true;
  const [original] =
    named.length > 0 || isOnPaper ? named : askTargets(game, aim, context.self.def, cards, 'battlefield', 1);
  game.note(
    original
      ? `${card.name} enters as a copy of ${game.defOf(original).name}.`
      : `If ${card.name} copies a card that is not on the panel, report what that does.`,
  );
  if (original) return copyOf(faceUp(game, original), copying.except);
  return { ...card, abilities: card.abilities.filter((ability) => ability !== copying) };
}

function asChosen(game: Game, context: Context, card: CardDef): CardDef | undefined {
  const quality = qualityChosen(card.abilities.filter(abilityMatters));
  if (!quality) return undefined;
  const choice = askQuality(game, context, quality, false);
  return { ...card, abilities: card.abilities.map((ability) => withChoice(ability, choice)) };
}

/** Asks for a choice that the card on the stack has yet to make, and has it land again. False if it has none. */
export function chooseOnEntering(game: Game, frame: FrameOf<'land'>, card: Permanent): boolean {
  const context = { ...frame.context };
  const chosen = asCopy(game, context, game.defOf(card)) ?? asChosen(game, context, game.defOf(card));
  if (!chosen) return false;
  // A copy was not cast for the original's X or kicker.
  const paid = chosen.name === game.defOf(card).name ? {} : { x: undefined, kicks: undefined };
  const self = { ...card, ...paid, def: game.yourIndexOf(chosen) };
  const { zones } = game.state;
  zones.stack = zones.stack.map((each) => (each === card ? self : each));
  game.touch();
  game.schedule([{ do: 'land', context: { ...context, self: { ...self } }, effects: frame.effects }]);
  return true;
}
