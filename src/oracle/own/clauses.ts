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
  shape`can't be blocked ${maybe(shape`[this turn] [except] by ${description}`)}`,
);

const body = shape`[a|an] ${several(either(size, kinds))} ${maybe(shape`with ${either(gifts, shape`base power and toughness ${size}`)}`)}`;
const change = either(
  help,
  shape`gets? [an additional] ${size} ${scaled}`,
  shape`(has|have|gains?|loses?) ${gifts}`,
  shape`(has|have) base power and toughness ${size}`,
  shape`endures? ${count}`,
  shape`saddles mounts and crews vehicles as though its power were ${count} greater`,
  shape`crews vehicles as though its power were ${count} greater`,
  shape`(becomes?|is|are) ${either(body, 'the chosen (type|color)', 'every (creature|basic land) type', 'all colors', 'saddled', 'the (color|creature type) of your choice')} ${maybe('in addition to (its|their) other [creature|land|colors and] types')}`,
  shape`enters? [tapped|tapped and attacking] ${maybe(shape`with ${several(shape`${several(counters, AND)} on (it|them) ${scaled}`, '(and|plus)')} ${maybe(shape`and with ${gifts}`)}`)}`,
  shape`can't (attack|block|attack or block) [alone]`,
  shape`can block ${either('an additional creature [each combat]', 'any number of creatures', shape`only ${description}`)}`,
  "can attack [this turn] as though (it|they) didn't have defender",
  '(attacks?|blocks?|attacks or blocks) each combat if able',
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
const yours = either(yourCards, yourPermanents);

const MANA_WORDS = vocabulary(`mana of any one two three four five six seven ten x color colors type that much an
  additional amount in combination the chosen different or and and/or , land produced`);
export const produced = several(
  either(
    mana,
    wordThat((word) => MANA_WORDS.has(word)),
  ),
);

const TRINKETS = '(treasure|clue|blood|gold|powerstone|map|junk|lander|mutagen)';
const token = either(
  shape`${count} [tapped] ${either(TRINKETS)} tokens?`,
  shape`${maybe(shape`${name},`)} ${count} [tapped|tapped and attacking] [legendary] ${either(shape`${size} ${kinds}`, shape`${kinds} creature tokens?`)} ${maybe(named)} ${maybe(shape`with ${gifts}`)} ${maybe(named)} [that's tapped and attacking|that are tapped and attacking]`,
  shape`${count} of those tokens [that are tapped and attacking]`,
  shape`${count} [tapped] tokens? (that's a copy|that are copies) of ${yours} ${maybe(shape`, except ${several(shape`${either("(it|the token) isn't legendary", "it's not legendary", shape`it's ${body} [in addition to its other types]`, shape`(it|they) (has|have) ${gifts}`)}`, AND)}`)}`,
);

const spells = shape`${several(something, AND)} you cast ${maybe(description)}`;
const freely = maybe('without paying (its|their) mana costs?', 'as though (it|they) had flash');

const handling = either(
  shape`(draw|discard|mill) ${either(shape`[up to] ${maybe(count)} [additional] cards?`, '(your hand|all the cards in your hand)')} [at random]`,
  shape`discard ${either(something, '~', yourCards)}`,
  shape`search ${yourZones} for ${several(something, '(and|or|and/or|,|, and)')}`,
  shape`(look at|reveal) ${yourCards} ${maybe(shape`until you reveal ${something}`)}`,
  shape`exile ${yours} [face down] ${maybe(shape`until you exile ${something}`)}`,
  shape`(put|return|shuffle) ${several(shape`${yours} ${place}`, AND)}`,
  shape`return ${place} ${yourCards}`,
  'shuffle [your library]',
  shape`(play|cast) [lands and cast|a land or cast] ${yourCards} ${maybe(lasting)} ${freely}`,
  shape`play [up to] ${count} additional lands? (this turn|on each of your turns)`,
  shape`play with ${topCards} revealed`,
  shape`cast ${something} [this turn] as though (it|they) had flash`,
  shape`choose ${either(yourCards, yourPermanents, 'a (color|creature type|card type|permanent type|basic land type|number)')}`,
  shape`choose ${helped}`,
  'copy the exiled card',
  shape`behold ${something}`,
  'reveal your hand',
  'skip your draw step',
);

const building = either(
  shape`create ${several(token, AND)}`,
  shape`(put|distribute) ${several(shape`${several(counters, AND)} (on|among) ${yourPermanents}`, 'and')}`,
  shape`(put|distribute) ${several(helpfulCounters, AND)} (on|among) ${helped}`,
  shape`remove ${either(counters, 'those counters')} from ${yourPermanent}`,
  shape`move ${counters} from ${yourPermanent} onto ${yourPermanent}`,
  shape`move ${helpfulCounters} from ~ onto ${something}`,
  "(switch|double) ~'s (power|power and toughness)",
  shape`exert ${yourPermanent} as (it|he|she) attacks`,
  shape`remove ${yourPermanent} from combat`,
  'flip a coin',
  'roll (a|two) (d4|d6|d8|d10|d12|d20|six-sided die)',
  shape`double the (number of +1/+1 counters on|power of|power and toughness of) ${either(yourPermanent, helped)}`,
  shape`sacrifice ${either(several(something, AND), yourPermanents)}`,
  shape`(tap|untap|regenerate|transform) ${yourPermanents}`,
  shape`(untap|regenerate) ${helped}`,
  shape`untap up to ${count} lands`,
  shape`attach ${yourPermanent} to ${yourPermanent}`,
  shape`(scry|surveil|adapt|monstrosity|bolster|support|incubate|discover|earthbend|collect evidence) ${count}`,
  shape`amass ${maybe(kinds)} ${count}`,
  shape`(investigate|populate|learn|forage|manifest dread) [twice]`,
  shape`(manifest|cloak) ${topCards}`,
  shape`add ${produced} ${maybe(shape`(that|in|of|among) ${description}`)}`,
  shape`(pay|get) [an amount of|any amount of] ${mana} [any number of times]`,
  'get an experience counter',
  shape`get an emblem with ${gifts}`,
  'have no maximum hand size [for the rest of the game]',
);

/** What the player does, which may also be a cost. */
export const deed: Shape = shape`${either(handling, building)} ${scaled}`;

const happening = either(
  shape`[you] [may] ${several(deed, 'or')}`,
  shape`${either(yourPermanents, yourCards)} ${changes(change)}`,
  shape`${helped} ${changes(help)}`,
  shape`creatures target player controls ${changes(help)}`,
  shape`each creature that convoked ~ connives`,
  shape`${yourPermanent} (produces|adds) (twice|three times) as much of that mana`,
  shape`${either(yourCards, yourPermanents)} (has|have|gains?) (escape|unearth|encore|scavenge|embalm|cycling|miracle) ${maybe(mana)} ${maybe(lasting)}`,
  shape`~ escapes with ${counters} on it`,
  shape`you may (have ~ enter|have it enter) as a copy of ${either(yourPermanent, yourCards)} ${maybe(shape`, except it has ${gifts}`)}`,
  shape`you may activate abilities of ${yourPermanent} as though those creatures had haste`,
  shape`you may spend mana as though it were mana of any (color|type) ${maybe(shape`to cast ${description}`)}`,
  'this effect reduces only the amount of colored mana you pay',
  shape`target player draws ${count} cards?`,
  shape`${either(spells, '(~|this ability|equip abilities you activate|equip costs you pay)')} costs? ${mana} (less|more) [to cast|to cast this way|to activate] ${scaled}`,
  shape`[the first|the next] ${spells} (has|have|gains?) ${gifts}`,
  shape`~'s (power|toughness|power and toughness) (is|are each) equal to ${reading}`,
  "(it's|they're) still [a] lands?",
  "it's an enchantment",
  shape`spend this mana only to ${several(either(description, 'activate [an] (ability|abilities)'))}`,
  "you don't lose this mana as steps and phases end",
  "the (flashback|blitz|escape|scavenge) cost is equal to (its|that card's) mana cost",
);

const rider = either(
  lasting,
  'instead [of putting it anywhere else|of putting it into your graveyard as it resolves]',
  shape`${count} times`,
  'at the beginning of (the|your) next (end step|upkeep)',
  "at the beginning of the next turn's upkeep",
  'at end of combat',
  "during each other player's untap step",
  shape`(if|as long as|for as long as|during) ${reading}`,
  shape`unless ${description}`,
  shape`unless you ${deferred(() => deed)}`,
  shape`, where x is ${reading}`,
);

export const clause: Shape = shape`${happening} ${maybe(several(rider))}`;
