import type { Game } from '../../engine/index.js';
import {
  COMBAT_LIMITS,
  type CombatEvent,
  type CombatNotice,
  type CombatReason,
  type CombatTopic,
  type Sized,
} from '../../model/combat.js';
import { aside, copies, series } from '../text/phrases.js';
import { cardName, listOf } from './names.js';

const KINDS = 6;

export function combatRefusal(reason: CombatReason): string {
  switch (reason.problem) {
    case 'needs-size':
      return `The bot cannot tell how big ${reason.name} is. Add its size, like "${reason.name} 3/3".`;
    case 'no-creature':
      return `${reason.name} is not a creature. If it has become one, add its size, like "${reason.name} 3/3".`;
    case 'taken':
      return `${reason.name} is in this combat already. For another creature like it, give a size instead of the name.`;
    case 'no-toughness':
      return reason.by
        ? `Your ${reason.name} would have no toughness beside ${series(reason.by)}. Give its size without that: the bot applies it.`
        : `Your ${reason.name} has no toughness, so it would be dead. Check its size.`;
    case 'crowd':
      return `A combat holds ${COMBAT_LIMITS.creatures} creatures of yours by size at most. Report the rest without sizes.`;
    case 'size-and-result':
      return 'With your blockers given, the bot works out the rest. Leave out killed, absorbed, blockers and first_strike, or else with.';
    case 'attack-and-more':
      return 'With your attackers given, the bot works out the rest. Leave out the other options, or give the amount as a number.';
    case 'not-your-turn':
      return 'You can attack only in your own turn, with nothing waiting. For other damage, give the amount as a number.';
  }
}

export function combatNotice(notice: CombatNotice): string {
  const { name } = notice;
  switch (notice.doubt) {
    case 'illegal':
      return `${notice.other} has ${notice.keyword}, so your ${name} cannot block it as given. The block stands: undo if that was a slip.`;
    case 'evasion':
      return `${name} has "${notice.keyword}", which the bot does not judge. Undo if that changes the blocks.`;
    case 'cannot-block':
      return `Your ${name} cannot block. The block stands: undo if that was a slip.`;
    case 'unread':
      return `The bot does not run all of ${name}'s text. If that changes this combat, undo and give its size instead.`;
    case 'told':
      return `If this combat sets off ${name}, use that card's own button.`;
    case 'visiting':
      return `${name} was not cast here, so its abilities count for this combat alone. To keep it on the table, use /horde cast.`;
    case 'instructed':
      return `What ${name} does to your creatures is not in these sums. If it changes them, undo and give the sizes that it leaves.`;
    case 'as-given':
      return `Your blockers, such as ${name}, stay as you gave them. If this changes one, clear the blocks and give its new size.`;
    case 'undescribed':
      return `${name} looks at colours or types, and a bare size has none. If that matters, undo and add them, like "2/2 white Knight token".`;
  }
}

export function combatQuestion(topic: CombatTopic, source: string): string {
  switch (topic.choice) {
    case 'kill':
      return `Which blocker does ${topic.name} kill next?`;
    case 'block':
      return `Which attacker does ${topic.name} block?`;
    case 'fighter':
      return `${source}: what of yours ${topic.bite ? 'damages' : 'fights'} ${topic.name}? Give its size, like 4/4 deathtouch, or its name, or just its power.`;
  }
}

/** A described creature has its size for a name. */
function sizedWords(game: Game, { def, power, toughness, by }: Sized): string {
  const [name, size] = [cardName(game, def), `${power}/${toughness}`];
  if (by) return name + aside(`${size} with ${series(by)}`);
  return name.includes(size) ? name : `${name} ${size}`;
}

function sizedList(game: Game, creatures: readonly Sized[]): string {
  return listOf(
    creatures.map((each) => [sizedWords(game, each), 1]),
    KINDS,
  );
}

export function combatWords(game: Game, event: CombatEvent): string {
  switch (event.deed) {
    case 'block': {
      const { def, count, blockers } = event;
      return `Blocked ${copies(count, cardName(game, def))}${count > 1 ? ', each' : ''} with ${sizedList(game, blockers)}.`;
    }
    case 'attack':
      return `You attack with ${sizedList(game, event.attackers)}.`;
    case 'horde-block':
      return `${cardName(game, event.def)} blocks your ${cardName(game, event.attacker)}.`;
  }
}
