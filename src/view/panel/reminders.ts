import { offsetOf, type Game, type Stack } from '../../engine/index.js';
import { abilitiesOf, type Ability } from '../../model/ability.js';
import { onlySelf } from '../../model/selector.js';
import { countsPlayersCards } from '../../model/walk.js';
import { remembered } from '../remembered.js';
import { copies, present, withArticle } from '../text/phrases.js';
import { abilityWords } from '../words/abilities.js';
import { nounOf } from '../words/filters.js';
import { groupWords } from '../words/groups.js';
import { cardName } from '../words/names.js';
import { HAPPENINGS, watched } from '../words/triggers.js';
import { voiceOf, type Voice } from '../words/voice.js';
import { bindsPaper, paperShare } from './paper.js';

/** What the players must do about this ability themselves, since the bot never sees their cards. */
function reminderOf(ability: Ability, voice: Voice, spellButtons: boolean): string | undefined {
  if (ability.kind === 'reminder') return ability.text;
  if (bindsPaper(ability)) {
    const both = ability.kind === 'continuous' && ability.group.side === 'all';
    return abilityWords(paperShare(ability), voice) + (both ? ' too' : '');
  }
  if (ability.kind !== 'triggered' || !('group' in ability.trigger)) return undefined;
  const { on, group } = ability.trigger;
  if (group.side === 'you' || onlySelf(group.filter)) return undefined;
  const { filter } = watched(group, voice);
  if (on === 'cast') return spellButtons ? undefined : `report each ${nounOf(filter, { head: 'spell' })} that you cast`;
  return `when ${withArticle(groupWords({ side: 'opponents', filter }, voice))} ${HAPPENINGS[on]}, set it off with Change a creature`;
}

function remindersOf(voice: Voice, spellButtons: boolean): string[] {
  const { card } = voice;
  // A reminder written for the card says it better than one that is worked out.
  const written = abilitiesOf(card, 'reminder');
  const abilities = [
    ...(written.length > 0 ? written : abilitiesOf(card, 'triggered')),
    ...card.abilities.filter(bindsPaper),
  ];
  return present(abilities.map((ability) => reminderOf(ability, voice, spellButtons)));
}

const dutiesOf = remembered((voice: Voice) => ({
  withButtons: remindersOf(voice, true),
  withoutButtons: remindersOf(voice, false),
  countsYours: countsPlayersCards(voice.card),
}));

/**
 * Plain lines for the Horde's cards that count, help, harm or watch the players' own. `spellButtons` says that the
 * panel has buttons for reporting spells, which are reminder enough.
 */
export function reminderLines(game: Game, stacks: readonly Stack[], spellButtons: boolean): string[] {
  const counts = new Map<number, number>();
  for (const { def, cards, traits } of stacks)
    if (traits.abilities.length > 0) counts.set(def, (counts.get(def) ?? 0) + cards.length);
  return [...counts].flatMap(([def, count]) => {
    const { withButtons, withoutButtons, countsYours } = dutiesOf(voiceOf(game.def(def), game));
    const said = present([
      ...(spellButtons ? withButtons : withoutButtons),
      countsYours && `counts your cards too, taken as ${offsetOf(game, def)} (change it with Set a number)`,
    ]);
    if (said.length === 0) return [];
    return `${copies(count, cardName(game, def))}${count > 1 ? ', each' : ''}: ${said.join('; ')}`;
  });
}
