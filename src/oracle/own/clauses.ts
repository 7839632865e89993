import { boon, ownKeyword } from './keywords.js';
import { deferred, either, maybe, several, shape, vocabulary, wordThat, type Shape } from './shapes.js';
import {
  count,
  counters,
  description,
  helped,
  helpfulCounters,
  kinds,
  mana,
  name,
  named,
  reading,
  size,
  something,
  topCards,
  yourCards,
  yourPermanent,
  yourPermanents,
  yourZones,
} from './things.js';

/* All that a player can do without reaching the Horde or a total. Wording that is not here may reach them. */

/** Put in place of a quoted ability that is its player's own business. */
export const OWN_QUOTE = '‹quote›';
/** Likewise, where it is no burden to whoever has it. */
export const BOON_QUOTE = '‹boon›';

const AND = '(and|or|,|, and|, or)';
const gifts = several(either(ownKeyword, OWN_QUOTE, BOON_QUOTE), AND);
const scaled = maybe(shape`(for each|equal to) ${reading}`);
const lasting = either(
  '(until end of turn|this turn|until your next turn|until the end of your next turn|this combat)',
);

const boost = wordThat((word) => /^\+(\d+|x)\/\+(\d+|x)$/.test(word));
const help = either(
  shape`gets? [an additional] ${boost} ${scaled}`,
  shape`(has|have|gains?) [your choice of] ${several(either(boon, BOON_QUOTE), AND)}`,
  shape`gets? ${boost} ${scaled} and ${boost} ${scaled}`,
  'must be blocked [this turn] [if able]',
  shape`can't be blocked ${maybe(shape`[this turn] [except] by ${description}`)}`,
);

const baseSize = either(
  shape`base power and toughness ${size}`,
  shape`base (power|toughness) ${count}`,
  shape`[base] power and [base] toughness each equal to ${reading}`,
);
const body = shape`[a|an] ${several(either(size, kinds), '[,]')} ${maybe(shape`with ${several(either(gifts, baseSize), AND)}`)} [that's still a land|that are still lands]`;
const OTHER_TYPES = 'in addition to (its|their) other [creature|land|colors and] types';

/** What a copy has that its original lacks. */
const exceptions = maybe(
  shape`, except ${several(
    either(
      "(it|the token) isn't legendary",
      "(they|the tokens) aren't legendary",
      "it's not legendary",
      shape`its name is ${name}`,
      shape`(it's|they're|it is|the token is) ${body} ${maybe(OTHER_TYPES)}`,
      shape`[it|they|the token] (has|have) ${several(either(gifts, 'this ability'), AND)}`,
      shape`it enters with ${counters} on it`,
    ),
    AND,
  )}`,
);
const yours = either(yourCards, yourPermanents);
const change = either(
  help,
  shape`gets? [an additional] ${size} ${scaled}`,
  shape`(has|have|gains?|loses?) ${gifts}`,
  shape`(has|have) ${baseSize}`,
  shape`gets? ${size} or ${size}`,
  shape`(becomes?|enters? as) (a copy|copies) of ${yours} ${maybe(lasting)} ${exceptions}`,
  shape`(isn't|is no longer|is also) ${body}`,
  "(assigns?|assign) (its|their) combat damage as though (it|they) weren't blocked",
  'becomes? (foretold|plotted|renowned)',
  '(enters?|enter) untapped',
  shape`endures? ${count}`,
  shape`saddles mounts and crews vehicles as though its power were ${count} greater`,
  shape`crews vehicles as though its power were ${count} greater`,
  shape`(becomes?|is|are) ${either(body, 'the chosen (type|color)', 'every (creature|basic land) type', 'all colors', 'saddled', 'the (color|creature type|basic land type) of your choice', 'the chosen (creature|basic land) type')} ${maybe(OTHER_TYPES)}`,
  shape`enters? [tapped|tapped and attacking] ${maybe(shape`with ${several(shape`${several(counters, AND)} on (it|them) ${scaled}`, '(and|plus)')} ${maybe(shape`and with ${gifts}`)}`)}`,
  shape`can't (attack|block|attack or block) [alone]`,
  shape`can block ${either('an additional creature [each combat]', 'any number of creatures', shape`only ${description}`)}`,
  "can attack [this turn] as though (it|they) didn't have defender",
  '(attacks?|blocks?|attacks or blocks) (each combat|this combat|this turn) if able',
  "(doesn't|don't) untap during your [next] untap step",
  '(explores?|connives?|phases? out)',
  shape`costs? ${mana} (less|more) to (cast|activate) ${scaled}`,
);

function changes(what: Shape): Shape {
  return several(shape`[each|also] ${what} ${maybe(lasting)} ${scaled}`, '(and|,|, and)');
}

const arrival = several(
  either(
    '(tapped|and attacking|and attacking that opponent|and attacking that player|transformed|face down)',
    "under (your|its owner's|their owner's|their owners') control",
    shape`with ${counters} on (it|them)`,
    shape`attached to ${yourPermanent}`,
  ),
);
const place = either(
  shape`(into|to) ${either(yourZones, "(its owner's|their owner's|their owners') (hands?|library|graveyard)")}`,
  shape`(onto|to) the battlefield ${maybe(arrival)}`,
  shape`[back] on (top|the bottom|the top or bottom) [of your library|of its owner's library] [in any order|in a random order]`,
  'back in any order',
  '(into|to) the command zone',
  "into (its owner's|your) library (second|third|fourth|fifth) from the top",
);

const MANA_WORDS = vocabulary(`mana of any one two three four five six seven ten x color colors type that much an
  additional amount in combination the chosen different or and and/or , land produced`);
export const produced = several(
  either(
    mana,
    wordThat((word) => MANA_WORDS.has(word)),
  ),
);

const TRINKETS = '(treasure|clue|blood|gold|powerstone|map|junk|lander|mutagen)';
const attacking = maybe("(that's|that are) [tapped and] attacking [that player|that opponent]");
const token = either(
  shape`${count} [tapped] ${either(TRINKETS)} tokens?`,
  shape`a (monster|royal|sorcerer|virtuous|young hero) role token attached to ${either(yourPermanent, helped)}`,
  shape`${count} [tapped] ${kinds} tokens? ${named} ${maybe(shape`with ${gifts}`)}`,
  shape`${maybe(shape`${name},`)} ${count} [tapped|tapped and attacking] [legendary] ${either(shape`${size} ${kinds}`, shape`${kinds} creature tokens?`)} ${maybe(named)} ${maybe(shape`with ${gifts}`)} ${maybe(named)} ${attacking}`,
  shape`${count} of those tokens [that are tapped and attacking]`,
  shape`${count} [tapped|tapped and attacking] tokens? (that's a copy|that are copies|that are each copies) of ${yours} [and that's tapped and attacking] ${exceptions}`,
);

const spells = shape`[the second|the next] ${several(something, AND)} you cast ${maybe(description)}`;
const freely = maybe(
  'without paying (its|their) mana costs?',
  'as though (it|they) had flash',
  shape`by ${deferred(() => otherPrice)} (in addition to paying its other costs|rather than paying its mana cost)`,
);
const otherPrice: Shape = several(
  either(shape`paying ${mana}`, shape`(discarding|sacrificing) ${something}`, shape`exiling ${yourCards}`),
  'and',
);

const handling = either(
  shape`(draw|discard|mill) ${either(shape`[up to] ${maybe(count)} [additional] cards? [plus one]`, '(your hand|all the cards in your hand)')} [at random]`,
  shape`discard ${either(something, '~', yourCards)}`,
  shape`search ${yourZones} for ${several(something, '(and|or|and/or|,|, and)')}`,
  shape`(look at|reveal) ${yourCards} ${maybe(shape`until you reveal ${something}`)}`,
  shape`exile ${yours} [face down] ${maybe(shape`with ${counters} on (it|them)`, 'until ~ leaves the battlefield')} ${maybe(shape`until you exile ${something}`)}`,
  shape`(put|return|shuffle) ${several(shape`${yours} ${place}`, AND)}`,
  shape`(put|return) ${place} ${yourCards}`,
  shape`put ${yours} ${place} or ${place}`,
  shape`put ${yours} ${place} from the command zone`,
  'shuffle [your library]',
  shape`(play|cast) [lands and cast|a land or cast|a land and cast] ${yourCards} ${maybe(lasting)} ${freely}`,
  shape`play [up to] ${count} additional lands? (this turn|on each of your turns)`,
  shape`play with ${topCards} revealed`,
  shape`cast ${something} [this turn] as though (it|they) had flash`,
  shape`choose ${either(yourCards, yourPermanents, 'a (color|creature type|card type|permanent type|basic land type|number)', 'land or nonland')}`,
  shape`choose ${helped}`,
  'copy the exiled card',
  'copy ~ [and may choose a new target for the copy|and you may choose a new target for the copy]',
  shape`behold ${something}`,
  'reveal your hand',
  shape`say ${wordThat((word) => word === '"gotcha!"')} when you do, return ~ from your graveyard to your hand`,
  shape`look at and play ${yourCards}`,
  shape`pay ${mana} rather than pay ${description}`,
  'skip your draw step',
);

const building = either(
  shape`create ${several(token, AND)}`,
  shape`(put|distribute) ${several(shape`${several(counters, AND)} (on|among) ${yourPermanents}`, 'and')}`,
  shape`(put|distribute) ${several(helpfulCounters, AND)} (on|among) ${helped}`,
  shape`remove ${either(counters, 'those counters')} from ${yourPermanent}`,
  shape`remove ${counters} from among ${yourPermanents}`,
  shape`put (its|those) counters on ${yourPermanent}`,
  shape`put +1/+1 counters on ${yourPermanent}`,
  // Any permanent might be a planeswalker, whose loyalty the bot keeps.
  'double the number of each kind of counter on (~|that creature|target creature you control|each creature you control)',
  "double target creature's (power|power and toughness)",
  shape`move ${counters} from [among] ${yourPermanent} onto ${yourPermanent}`,
  shape`turn ${yourPermanent} face (up|down)`,
  shape`unattach ${something} from ${yourPermanent}`,
  shape`move ${helpfulCounters} from ~ onto ${something}`,
  "(switch|double) ~'s (power|power and toughness)",
  shape`exert ${yourPermanent} as (it|he|she) attacks`,
  shape`remove ${yourPermanent} from combat`,
  'flip a coin [until you lose a flip]',
  shape`roll ${count} (d4|d6|d8|d10|d12|d20|six-sided die|six-sided dice) [and choose one result|and ignore the lower roll]`,
  shape`double the (number of +1/+1 counters on|power of|power and toughness of) ${either(yourPermanent, helped)}`,
  shape`sacrifice ${either(several(something, AND), yourPermanents)}`,
  shape`(tap|untap|regenerate|transform|suspect) ${yourPermanents}`,
  shape`(untap|regenerate) ${helped}`,
  shape`untap up to ${count} lands`,
  shape`attach ${yourPermanent} to ${yourPermanent}`,
  shape`(scry|surveil|adapt|monstrosity|bolster|support|incubate|discover|earthbend|collect evidence|blight) ${count}`,
  shape`amass ${maybe(kinds)} ${count}`,
  shape`(investigate|populate|learn|forage|manifest dread) [twice]`,
  shape`(manifest|cloak) ${yourCards}`,
  shape`add ${produced} ${maybe(shape`(that|in|of|among) ${description}`)}`,
  'pay any amount of mana',
  shape`(pay|get) ${maybe(count, '(an amount of|any amount of|one or more)')} ${mana} [any number of times]`,
  'get an experience counter',
  shape`get an emblem with ${gifts}`,
  'have no maximum hand size [for the rest of the game]',
);

/** What the player does, which may also be a cost. */
export const deed: Shape = shape`${either(handling, building)} ${scaled}`;

const happening = either(
  shape`[you] [may] [instead] ${several(deed, 'or')}`,
  shape`${either(yourPermanents, yourCards)} ${changes(change)}`,
  shape`[you may] have ${yourPermanents} ${changes(change)}`,
  shape`${helped} ${changes(help)}`,
  shape`creatures ${maybe(shape`with ${description}`)} can't block ${yourPermanents}`,
  '[and] there is an additional combat phase [after this phase] [followed by an additional main phase]',
  shape`your maximum hand size is ${either(count, shape`(increased|reduced) by ${count}`)}`,
  shape`creatures target player controls ${changes(help)}`,
  shape`each creature that convoked ~ connives`,
  shape`${yourPermanent} (produces|adds) (twice|three times) as much of that mana`,
  shape`${either(yourCards, yourPermanents)} (has|have|gains?) (escape|unearth|encore|scavenge|embalm|cycling|miracle|foretell|retrace|jump-start|madness|ninjutsu) ${maybe(mana)} ${maybe(lasting)}`,
  shape`~ escapes with ${counters} on it`,
  shape`you may activate abilities of ${yourPermanent} as though those creatures had haste`,
  shape`you may spend mana as though it were mana of any (color|type) ${maybe(shape`to cast ${description}`)}`,
  shape`mana of any type can be spent to cast ${description}`,
  shape`this mana can't be spent to ${either(description, 'pay generic mana costs')}`,
  shape`you don't lose unspent ${maybe(kinds)} mana as steps and phases end`,
  "this effect (doesn't remove ~|can't reduce the mana in that cost to less than one mana)",
  'you may activate equip abilities any time you could cast an instant',
  'this effect reduces only the amount of colored mana you pay',
  shape`target player draws ${count} cards?`,
  shape`${either(spells, '(~|this ability|equip costs you pay)', shape`(equip|cycling|ninjutsu) abilities you activate [that target ~]`, shape`activated abilities of ${yours}`)} costs? ${mana} (less|more) [to cast|to cast this way|to activate] ${scaled}`,
  shape`[the first|the next] ${spells} (has|have|gains?) ${gifts}`,
  shape`~'s (power|toughness|power and toughness) (is|are each) equal to ${reading}`,
  "(it's|they're) still [a] lands?",
  "it's [still] an enchantment",
  shape`spend this mana only (to|on) ${several(either(description, 'activate [an] (ability|abilities)', '(contain|pay|,)'))}`,
  "you don't lose this mana as steps and phases end",
  shape`(the|its) (flashback|blitz|escape|scavenge|miracle|foretell|encore|unearth|embalm) cost is [equal to] (its|that card's|the card's) mana cost ${maybe(shape`reduced by ${mana}`, shape`plus exile ${yourCards}`)}`,
);

const rider = either(
  lasting,
  'instead [of putting it anywhere else|of putting it into your graveyard as it resolves]',
  shape`${count} times`,
  'an additional time',
  'at the beginning of (the|your) next (end step|upkeep|main phase)',
  "at the beginning of the next turn's upkeep",
  'at end of combat',
  "during each other player's untap step",
  shape`(if|as long as|for as long as|during) ${reading}`,
  shape`unless ${description}`,
  shape`unless you ${deferred(() => deed)}`,
  shape`, where x is ${reading}`,
);

export const clause: Shape = shape`${happening} ${maybe(several(rider))}`;
