import { attackTotal, panelOf, stacksOf, yoursOf } from '../engine/index.js';
import { keywordName } from '../model/keyword.js';
import type { GameJson, TableView } from './inputs.js';
import { questionText } from './words/questions.js';

export function gameJson({
  game,
  ended,
  seats: names,
}: Pick<TableView, 'game' | 'ended'> & Partial<Pick<TableView, 'seats'>>): GameJson {
  const { prompt, result, zones, life, seats, turn } = game.state;
  const waiting = ended ? 'over' : prompt.kind;
  const question = !ended && prompt.kind === 'question' ? prompt.question : undefined;
  return {
    rules: game.setup.rules.id,
    players: seats.length,
    hordeTurn: turn.hordeTurns,
    waiting,
    result: result?.outcome ?? null,
    question: question ? { text: questionText(game, question, names), choices: question.choices } : null,
    life: [...life],
    library: zones.library.length,
    hand: zones.hand.length,
    graveyard: zones.graveyard.length,
    exile: zones.exile.length,
    attack: waiting === 'blocks' ? attackTotal(game) : 0,
    counters: Object.fromEntries(panelOf(game).counters.map(({ key, value }) => [key, value])),
    battlefield: stacksOf(game).map(({ traits, cards, card }) => ({
      name: traits.name,
      count: cards.length,
      power: traits.creature ? traits.power : null,
      toughness: traits.creature ? traits.toughness : null,
      tapped: card.tapped === true,
      keywords: traits.keywords.map(keywordName),
    })),
    yours: yoursOf(game).map((card) => ({
      name: game.defOf(card).name,
      seat: typeof card.controller === 'number' ? card.controller + 1 : null,
    })),
  };
}
