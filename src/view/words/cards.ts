import type { Game } from '../../engine/index.js';
import type { CardDef } from '../../model/card.js';
import { keywordName } from '../../model/keyword.js';
import { capitalised, present } from '../text/phrases.js';
import { abilityWords } from './abilities.js';
import { voiceOf, type Voice } from './voice.js';

/** `Legendary creature, Zombie Giant, 5/5`. */
function typeWords(card: CardDef): string {
  const { legendary, token, types, subtypes, power, toughness = 0, abilities } = card;
  const size = abilities.find((ability) => ability.kind === 'size');
  const half = (printed: number, counts: unknown): string => (counts === undefined ? String(printed) : '*');
  return present([
    capitalised(present([legendary && 'legendary', ...types, token && 'token']).join(' ')),
    subtypes.join(' '),
    power !== undefined && `${half(power, size?.power)}/${half(toughness, size?.toughness)}`,
  ]).join(', ');
}

function sentence(words: string): string {
  return capitalised(words.endsWith('.') ? words : `${words}.`);
}

/** Some of the Horde's card's abilities, in the words that they have among the rest. */
export function describeAbilities(card: CardDef, abilities: CardDef['abilities']): string[] {
  const voice = { ...voiceOf(card), full: true };
  return present(abilities.map((ability) => abilityWords(ability, voice))).map(sentence);
}

/** Plain sentences: its keywords, then one for each ability. A game lets them name its own sums. It is the Horde's unless said. */
export function rulesWords(card: CardDef, game?: Game, controller?: Voice['controller']): string[] {
  const voice = { ...voiceOf(card, game, controller), full: true };
  return present([
    card.keywords.map(keywordName).join(', '),
    ...card.abilities.map((ability) => abilityWords(ability, voice)),
  ]).map(sentence);
}

/** The whole card in our own plain words, one line for its type and one for each thing that it does. */
export function describeCard(card: CardDef, game?: Game, controller?: Voice['controller']): string[] {
  return [present([card.cost, typeWords(card)]).join(' '), ...rulesWords(card, game, controller)];
}
