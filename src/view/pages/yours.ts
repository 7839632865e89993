import { offsetOf, stacksOf, takesOffset, usesOf, walkersOf, type Game, type Stack } from '../../engine/index.js';
import type { Player } from '../../model/controller.js';
import { abilityMatters } from '../../model/relevance.js';
import type { TableView } from '../inputs.js';
import { stackHead, stackState } from '../panel/stack-line.js';
import { useWords } from '../panel/yours.js';
import { bold, safe } from '../text/markdown.js';
import { capitalised, present } from '../text/phrases.js';
import { rulesWords } from '../words/cards.js';
import { cardName, cardsWords, seatName } from '../words/names.js';
import { offsetWords } from '../words/unseen.js';
import { voiceOf } from '../words/voice.js';

function whose({ seats }: TableView, controller: Player | undefined): string | false {
  return typeof controller === 'number' && `${seatName(seats, controller)}'s`;
}

/** What it does by itself, then what the players have to press, by the numbers that `game use` takes. */
function doings(game: Game, { card, def, traits }: Stack): string[] {
  const uses = usesOf(game, card);
  const offset = takesOffset(game, def) && offsetWords(voiceOf(game.def(def), game, 'players'), offsetOf(game, def));
  const abilities = traits.abilities.filter((each) => abilityMatters(each) && !uses.some((use) => use === each));
  return present([
    rulesWords({ ...game.def(def), keywords: [], abilities }, game, 'players').join(' '),
    capitalised(offset || ''),
    ...uses.map((use, index) => `Use${uses.length > 1 ? ` ${index + 1}` : ''} · ${useWords(game, def, use)}`),
  ]);
}

function permanentLines(table: TableView, stack: Stack): string {
  const { game } = table;
  const { card, def, label } = stack;
  const state = present([
    whose(table, card.controller),
    def >= 0 && card.owner === undefined && "the Horde's card",
    ...stackState(game, stack),
    !!card.exiled?.length && `holds ${cardsWords(game, card.exiled, 6)} in exile`,
  ]);
  return [
    present([bold(stackHead({ ...stack, label: label.replace(/ \(yours\)$/, '') })), safe(state.join(', '), 300)]).join(
      ' ',
    ),
    ...doings(game, stack)
      .slice(0, 6)
      .map((line) => safe(line, 300)),
  ].join('\n');
}

/** Each permanent that the bot knows the players to control, and what it does with it. */
export function yourDetailLines(table: TableView): string[] {
  const { game } = table;
  const stacks = stacksOf(game, 'stolen');
  const sketched = walkersOf(game).filter(({ card }) => !stacks.some(({ cards }) => cards.includes(card)));
  const lines = [
    ...sketched.map(({ card, loyalty }) => {
      const state = present([whose(table, card.controller), `loyalty ${loyalty}`]);
      return `${bold(cardName(game, card.def))} ${safe(state.join(', '))}`;
    }),
    ...stacks.map((stack) => permanentLines(table, stack)),
  ];
  return lines.map((line, index) => (index === 0 ? `\nYours:\n${line}` : line));
}
