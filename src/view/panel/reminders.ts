import { offsetOf, paperBoostOf, type Game, type Stack } from '../../engine/index.js';
import { abilitiesOf, type Ability, type Trigger } from '../../model/ability.js';
import { offersOnlyGifts } from '../../model/gifts.js';
import { onlySelf, type Group } from '../../model/selector.js';
import { countsPlayersCards } from '../../model/walk.js';
import { remembered } from '../remembered.js';
import { boost, copies, present, withArticle } from '../text/phrases.js';
import { abilityWords } from '../words/abilities.js';
import { nounOf } from '../words/filters.js';
import { groupWords, oneWords } from '../words/groups.js';
import { cardName } from '../words/names.js';
import { HAPPENINGS, watched } from '../words/triggers.js';
import { voiceOf, type Voice } from '../words/voice.js';
import { isNew } from './stack-line.js';
import { bindsPaper, shareOf, wastesCards } from './paper.js';
import { isToldByColor } from '../../model/own-events.js';
import { followsReport, goesOnTheirs, REPORTED, watchesEveryBlocker } from '../../model/support.js';

function happeningWords({ on, at, anyDamage, milled, unplayed }: Extract<Trigger, { group: Group }>): string {
  if (on === 'buried')
    return `${HAPPENINGS[on]} ${milled ? 'from a library' : unplayed ? 'without dying' : 'from anywhere'}`;
  if (!anyDamage) return HAPPENINGS[on];
  return `deals damage${on === 'hits' ? ` to ${at === 'you' || at === 'yours' ? 'the Horde' : 'a player'}` : ''}, in combat or not`;
}

/** What the players must do about this ability themselves, since the bot never sees their cards. */
function reminderOf(ability: Ability, voice: Voice, spellButtons: boolean): string | undefined {
  if (ability.kind === 'reminder') return ability.text;
  if (bindsPaper(ability)) {
    const both = ability.kind === 'continuous' && ability.group.side === 'all';
    return abilityWords(shareOf(ability, 'opponents'), voice) + (both ? ' too' : '');
  }
  if (ability.kind !== 'triggered') return undefined;
  const { trigger } = ability;
  if (trigger.on === 'draws' && trigger.whose) return 'report each card that you draw';
  if (trigger.on === 'discards' && trigger.whose) return 'when you discard, set it off with Change a creature';
  if (!('group' in trigger) || offersOnlyGifts(ability)) return undefined;
  if (watchesEveryBlocker(trigger)) return 'report every blocker, and the bot does the rest';
  const { on, group } = trigger;
  if (followsReport(ability)) return `report whatever you aim at ${oneWords(group, voice)}`;
  if (on === 'targeted' && trigger.aimer?.side !== 'you')
    return onlySelf(group.filter)
      ? 'name the card that targets it, or set it off with Change a creature'
      : `name any card that you aim at ${oneWords(group, voice)}`;
  if (group.side === 'you' || onlySelf(group.filter) || (group.filter.is === 'attached' && !goesOnTheirs(voice.card)))
    return undefined;
  const { filter } = watched(group, voice);
  if (on === 'cast') {
    const report = `report each ${nounOf(filter, { head: 'spell' })} that you cast`;
    if ((ability.when ?? ability.condition)?.if === 'your-turn')
      return `${report} in the Horde's turn, before that turn ends`;
    return spellButtons && isToldByColor(filter) ? undefined : report;
  }
  const how = REPORTED.includes(on) ? 'report it' : 'set it off with Change a creature';
  const card = withArticle(groupWords({ side: 'opponents', filter }, voice, on === 'buried' ? { head: 'card' } : {}));
  return `when ${card} ${happeningWords(trigger)}, ${how}`;
}

/** `blocking` is once a block has been declared. */
type Moment = 'your-turn' | 'attack' | 'blocking';

/** When the players could get it wrong. Most written reminders are for when the card is new. */
function momentOf(ability: Ability): Moment | undefined {
  switch (ability.kind) {
    case 'reminder':
      return ability.turns ? 'your-turn' : undefined;
    case 'triggered':
      return ['dies', 'blocks', 'damaged'].includes(ability.trigger.on) ? 'blocking' : 'your-turn';
    case 'restriction':
      return ability.rule.includes('block') ? 'attack' : 'your-turn';
    case 'tax':
      return 'your-turn';
    case 'replacement':
      return wastesCards(ability) ? 'your-turn' : 'blocking';
    default:
      return 'blocking';
  }
}

function remindersOf(voice: Voice, spellButtons: boolean): { readonly text: string; readonly moment?: Moment }[] {
  const { card } = voice;
  // A reminder written for the card says it better than one that is worked out.
  const written = abilitiesOf(card, 'reminder');
  const abilities = [
    ...(written.length > 0 ? written : abilitiesOf(card, 'triggered')),
    ...card.abilities.filter(bindsPaper),
  ];
  return abilities.flatMap((ability) => {
    const text = reminderOf(ability, voice, spellButtons);
    return text ? [{ text, moment: momentOf(ability) }] : [];
  });
}

const dutiesOf = remembered((voice: Voice) => ({
  withButtons: remindersOf(voice, true),
  withoutButtons: remindersOf(voice, false),
  countsYours: countsPlayersCards(voice.card),
}));

/** A plain line. It is on the panel while it `applies`, which takes in being new, and always in Details. */
export interface Reminder {
  readonly text: string;
  readonly applies: boolean;
}

function momentsOf({ state: { prompt, zones } }: Game): Moment[] {
  if (prompt.kind !== 'blocks') return prompt.kind === 'turn' ? ['your-turn'] : [];
  return zones.battlefield.some(({ block }) => block) ? ['attack', 'blocking'] : ['attack'];
}

/**
 * For the Horde's cards that count, help, harm or watch the players' own. `spellButtons` says that the panel has buttons
 * for reporting spells, which are reminder enough.
 */
export function reminderLines(game: Game, stacks: readonly Stack[], spellButtons: boolean): Reminder[] {
  const counts = new Map<number, number>();
  for (const { def, cards, traits } of stacks)
    if (traits.abilities.length > 0) counts.set(def, (counts.get(def) ?? 0) + cards.length);
  const now = momentsOf(game);
  return [...counts].flatMap(([def, count]) => {
    const { withButtons, withoutButtons, countsYours } = dutiesOf(voiceOf(game.def(def), game));
    const duties = spellButtons ? withButtons : withoutButtons;
    const aura = stacks.find((stack) => stack.def === def && paperBoostOf(game, stack.card));
    const change = aura && paperBoostOf(game, aura.card);
    const said = present([
      ...new Set(duties.map(({ text }) => text)),
      change && `what it is on gets ${boost(...change)} just now`,
      countsYours && `counts your cards too, taken as ${offsetOf(game, def)} (change it with Set a number)`,
    ]);
    if (said.length === 0) return [];
    return {
      text: `${copies(count, cardName(game, def))}${count > 1 ? ', each' : ''}: ${said.join('; ')}`,
      applies:
        duties.some(({ moment }) => moment && now.includes(moment)) ||
        (change !== undefined && now.length > 0) ||
        (countsYours && now.includes('your-turn')) ||
        stacks.some((stack) => stack.def === def && isNew(game, stack)),
    };
  });
}
