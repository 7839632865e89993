import type { Lasting } from '../../model/emblem.js';
import { LIMITS } from '../../model/limits.js';
import { Objection, type Offered, type Reason, type Where } from '../../model/objection.js';
import type { Refusal } from '../../model/refusal.js';
import { counted, withArticle } from '../text/phrases.js';
import { combatRefusal } from './combat.js';
import { nounOf } from './filters.js';
import { seatName, type Seats } from './names.js';

type ReasonOf<W extends Reason['why']> = Reason & { readonly why: W };

/** The most names that a refusal lists. */
const LISTED = 12;

const WHERE: Readonly<Record<Where, string>> = {
  library: 'in its library',
  hand: 'in its hand',
  stack: 'being cast',
  battlefield: 'on the battlefield',
  graveyard: 'in its graveyard',
  exile: 'in exile',
  command: 'in the command zone',
  stolen: 'under your control',
  attacking: 'attacking',
};

function offeredWords(offered: readonly Offered[], total: number): string {
  const shown = offered.map(({ label, traits }) =>
    traits
      ? `${label} (${[`${traits.power}/${traits.toughness}`, ...traits.keywords, ...traits.states].join(', ')})`
      : label,
  );
  return shown.join(', ') + (total > shown.length ? ` and ${total - shown.length} more` : '');
}

function noSuchCard({ typed, where, offered, total }: ReasonOf<'no-such-card'>): string {
  const lead = `There is no "${typed}" ${WHERE[where]}.`;
  if (!offered) return `${lead} Check the name.`;
  return `${lead} ${total > 0 ? `Choose from: ${offeredWords(offered, total)}.` : `${where === 'stolen' ? 'The bot knows no permanent of yours' : 'Nothing is'}. See /horde status.`}`;
}

function tooFew({ count, where, have, name }: ReasonOf<'too-few'>): string {
  if (have === undefined || name === undefined)
    return `There are not ${count} of that card ${WHERE[where]}. Use a lower count.`;
  return `Only ${have} ${name} ${have === 1 ? 'is' : 'are'} ${WHERE[where]}, not ${count}. Use a count of ${have} or less.`;
}

function tooMany({ what, most }: ReasonOf<'too-many'>): string {
  switch (what) {
    case 'kinds':
      return `A game holds at most ${most} kinds of added card. Reuse one that it has.`;
    case 'your-cards':
      return `A game holds at most ${most} kinds of your own cards and effects. Reuse one that it has.`;
    case 'triggers':
    case 'spells':
      return `Report ${most} ${what} at most at a time.`;
    case 'extra-turns':
      return `${most} extra turns can wait at most. Take some first.`;
    case 'walkers':
      return `A game holds ${most} planeswalkers at most. Remove one by setting its loyalty to 0.`;
    case 'effects':
      return `A game holds ${most} lasting effects at most. End one first.`;
    case 'your-permanents':
      return `A game holds ${most} permanents of yours at most. Take one off with /horde remove.`;
    case 'cards':
      return `A zone holds ${most} cards at most. Add fewer.`;
  }
}

function whichEffect(effects: readonly Lasting[]): string {
  if (effects.length === 0) return 'No lasting effect is on the panel, so there is none to end.';
  const listed = effects.map((effect, index) => {
    const value = 'amount' in effect ? ` ${effect.amount}` : 'text' in effect ? ` ${effect.text}` : '';
    return `${index + 1} (${effect.kind}${value})`;
  });
  return `Say which effect to end, with its number as the value: ${listed.join(', ')}, or all.`;
}

function illegalTarget({ card, name, guard, wanted, spell }: ReasonOf<'illegal-target'>): string {
  if (guard !== undefined) return `${card} cannot target ${name}, which has ${guard}. Pick another target.`;
  const kinds = wanted.map(({ filter, zone, side }) => {
    const whose = side === 'you' ? ' of yours' : side === 'opponents' ? " of an opponent's" : '';
    return withArticle(nounOf(filter, spell ? { head: 'spell' } : {})) + whose + (zone ? ' in a graveyard' : '');
  });
  return `${card} cannot target ${name}. It takes ${[...new Set(kinds)].join(' or ')}.`;
}

/** The cause, then what to do instead. */
export function refusalText(reason: Reason, seats: Seats = []): string {
  switch (reason.why) {
    case 'bad-number':
      return `The ${reason.name} must be a whole number from 0 to ${LIMITS.amount}, not ${reason.value}.`;
    case 'too-long':
      return `The ${reason.name} is too long. Use at most ${reason.most} characters.`;
    case 'zero-count':
      return 'The count must be at least 1.';
    case 'number-too-large':
      return `That number is too large. The most is ${LIMITS.amount}.`;
    case 'bad-change':
      return `Use a whole number from 0 to ${LIMITS.amount}.`;
    case 'too-many':
      return tooMany(reason);

    case 'game-over':
      return 'The game is over. Use /horde undo to go back, or /horde start for another.';
    case 'attack-waits':
      return 'The Horde is attacking. Report blocks with /horde block, then /horde take.';
    case 'question-open':
      return 'A question is open. Answer it first, with its buttons or /horde next.';
    case 'no-question':
      return 'No question is open. Use /horde next with no answer.';
    case 'nothing-waits':
      return 'No spell, trigger or combat is waiting. End your turn with /horde next.';
    case 'setup-over':
      return 'The setup turns are over. End your turn with /horde next.';
    case 'something-waits':
      return 'Something is waiting. Deal with it first, with /horde next.';
    case 'no-combat':
      return `Nothing is attacking, so there is nothing to ${reason.to}. ${reason.yourTurn ? 'End your turn' : 'Go on'} with /horde next.`;
    case 'no-answer': {
      const offered = reason.choices.slice(0, LISTED).join(', ') + (reason.numbers ? ', or any whole number' : '');
      return `"${reason.typed.slice(0, LIMITS.name)}" does not answer the question. Answer one of: ${offered}.`;
    }
    case 'one-creature':
      return `${reason.name} takes one creature. Describe only that one.`;

    case 'stale-ref':
      return 'That card has left or changed since it was shown. Pick it again from the newest panel.';
    case 'no-such-card':
      return noSuchCard(reason);
    case 'ambiguous':
      return reason.offered
        ? `"${reason.typed}" could be ${offeredWords(reason.offered, reason.total)}. Name one of them.`
        : `"${reason.typed}" fits more than one card. Type the whole name.`;
    case 'too-few':
      return tooFew(reason);
    case 'nowhere':
      return `The Horde has no "${reason.typed}" in any zone. Check the name, or use /horde fix do:add.`;
    case 'in-command':
      return `${reason.name} is in the command zone, where nothing can touch it. Pick another target.`;
    case 'phased-out':
      return `${reason.name} is phased out, so nothing can touch it before the Horde's turn. Pick another target.`;
    case 'untouchable':
      return `Only its own ability can affect ${reason.name}. Pick another target.`;
    case 'yours':
      return `${reason.name} is under your control, so you track it. If it dies, use /horde remove.`;
    case 'not-creature':
      return `${reason.name} is not a creature. Pick a creature, or use /horde remove.`;
    case 'not-permanent':
      return `${reason.name} is not a permanent. Give another zone, such as its library.`;
    case 'no-trigger':
      return `${reason.name} has no trigger that watches your cards. See /horde card for what it does.`;

    case 'fog-with-amounts':
      return 'A fog prevents all combat damage, so none is taken and no lifelink gained. Give one or the other.';
    case 'hit-with-amounts':
      return 'Nothing blocks this damage. Take it all or Fog it, and mend a total with /horde life.';
    case 'no-blockers':
      return 'A block needs at least 1 blocker.';
    case 'never-blocks':
      return 'The Horde never blocks under these rules. To hurt its creature, damage it instead.';
    case 'creature-life':
      return 'A creature cannot lose life. Deal it damage, or aim at the Horde itself.';
    case 'blocks-need-damage':
      return 'Blocks go with your combat damage to the Horde. Deal plain damage to the Horde itself, or leave out its blockers.';
    case 'over-blocked': {
      const { name, attacking, open, count } = reason;
      const advice = open > 0 ? `Block ${open} or fewer` : 'Take a block back first, from the menu';
      return `${attacking} ${name} attacking and ${open} unblocked, so ${count} more cannot be blocked. ${advice}.`;
    }
    case 'not-blocked':
      return reason.blocked === 0
        ? `No ${reason.name} is blocked, so there is no block to take back.`
        : `Only ${counted(reason.blocked, 'block')} of ${reason.name} can be taken back.`;
    case 'over-killed':
      return `${reason.killed} cannot die when ${reason.count} are blocked. Block more, or kill fewer.`;
    case 'bad-sources':
      return `${reason.amount} damage comes from 1 to ${reason.amount} sources, not ${reason.count}. Check both numbers.`;
    case 'wipe-needs-amount':
      return `A ${reason.how === 'shrink' ? '-N/-N' : reason.how} wipe needs an amount of 1 or more, such as 3.`;
    case 'wipe-takes-no-amount':
      return `An amount goes with damage or shrink (-N/-N), not with ${reason.how}. Pick one of those, or leave the amount out.`;

    case 'no-spell':
      return 'The Horde has no spell to counter. Use /horde remove on a permanent.';
    case 'spell-gone':
      return 'That spell can no longer be countered. See /horde status.';
    case 'ambiguous-spell':
    case 'ambiguous-walker':
      return `"${reason.typed}" could be ${reason.names.join(' or ')}. Name one of them.`;
    case 'not-cast':
      return `The Horde did not just cast "${reason.typed}". It cast: ${reason.names.slice(0, LISTED).join(', ') || 'nothing'}.`;
    case 'moved-on':
      return `Play has moved on since ${reason.name}, and so have your cards. Use /horde undo steps:${reason.steps} first, then counter it.`;
    case 'uncounterable':
      return `${reason.name} can't be countered. Let it resolve, then use /horde remove.`;

    case 'name-the-card':
      return `Name the card that ${reason.verb === 'return' ? 'comes back' : `you ${reason.verb}`}.`;
    case 'wrong-zone':
      return `The Horde cannot ${reason.verb} from its ${reason.zone ?? 'zone'}. Leave out the zone, or use /horde fix do:move.`;
    case 'cannot-name':
      return `This ${reason.verb} cannot pick out a card. Leave it out, or use /horde fix do:move.`;
    case 'name-or-all':
      return `Name the card to ${reason.verb} in, or leave out the count for the whole ${reason.zone ?? 'zone'}.`;
    case 'already-exiled':
      return 'Those cards are already in exile. Pick another zone.';
    case 'to-stack':
      return 'To have the Horde cast a card, put it on top of its library or in its hand.';
    case 'from-stack':
      return 'To drop the waiting spell, use /horde fix do:skip.';
    case 'library-range':
      return `The library can be 0 to ${reason.most} cards. Use /horde fix do:add for more.`;
    case 'not-settable':
      return `"${reason.typed}" is nothing that can be set here. Choose from: ${reason.names.join(', ')}, or a card that counts yours.`;

    case 'which-effect':
      return whichEffect(reason.effects);
    case 'which-seat':
      return `${reason.seat === undefined ? 'Say which player' : `There is no seat ${reason.seat + 1}`}. The seats are 1 to ${reason.seats}.`;
    case 'seat-lost':
      return `${seatName(seats, reason.seat)} has lost. To bring them back, set their life or poison with /horde fix do:set.`;
    case 'seat-in':
      return `${seatName(seats, reason.seat)} is in the game already.`;
    case 'seat-out':
      return `${seatName(seats, reason.seat)} is out already. Use /horde player do:join to bring them back.`;
    case 'table-full':
      return `${reason.rules} seats ${reason.most} players at most. Someone has to leave first.`;
    case 'walker-name':
      return `A planeswalker needs a name of 1 to ${LIMITS.name} characters.`;
    case 'no-walker': {
      const advice =
        reason.names.length > 0 ? `Choose from: ${reason.names.join(', ')}.` : 'Give it a loyalty to register it.';
      return `No planeswalker "${reason.typed}" is registered. ${advice}`;
    }
    case 'illegal-target':
      return illegalTarget(reason);
    case 'takes-no-target':
      return `${reason.card} takes no such target among what the bot tracks. Leave out the target.`;
    case 'takes-a-player':
      return `${reason.card} targets a player, and none of the Horde's cards. Name "horde" as its target, or nothing.`;
    case 'low-life':
      return `${reason.card} would take ${reason.cost} life, and you have only ${reason.life} to pay.`;
    case 'takes-no-x':
      return `${reason.card} has no X. Leave it out.`;
    case 'no-use':
      return `${reason.card} has no ability that reaches the Horde or a total just now. See /horde card for what it does.`;
    case 'no-legal-spell':
      return `${reason.card} can counter none of the spells that the Horde just cast.`;
    case 'too-many-targets':
      return `${reason.card} takes ${counted(reason.most, 'target')} at most. Name fewer.`;
    case 'no-such-mode':
      return reason.modes.length === 0
        ? `${reason.card} has no modes, kicker or overload. Leave out the mode.`
        : `"${reason.typed}" is not one mode of ${reason.card}. Choose from: ${reason.modes.join('; ')}.`;
    case 'too-many-modes':
      return `${reason.card} takes ${counted(reason.most, 'mode')} at most. Name fewer.`;
    case 'no-such-ability':
      return `${reason.card} has ${reason.most === 1 ? 'one ability' : `abilities 1 to ${reason.most}`} to use. Leave out the number to be asked.`;
    case 'low-loyalty':
      return `${reason.card} has ${reason.loyalty} loyalty, and that costs ${reason.cost}. If it has more, say so with /horde walker.`;
    case 'combat':
      return combatRefusal(reason);
    case 'no-action':
      return `The ${reason.rules} rules have no ${reason.action}. See /horde help for what they do have.`;
  }
}

/** Plain text for any refusal, the engine's or another's. */
export function messageOf(error: Refusal, seats: Seats = []): string {
  return error instanceof Objection ? refusalText(error.reason, seats) : error.message;
}
