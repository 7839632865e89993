import type { Alteration, Duration } from '../../model/alteration.js';
import { COLOR_NAMES } from '../../model/card.js';
import { keywordName } from '../../model/keyword.js';
import { plural } from '../../model/plural.js';
import { aside, present, series, withArticle } from '../text/phrases.js';
import { withBoost } from './amounts.js';
import { ownWords, verbFor } from './groups.js';
import type { Actor, Voice } from './voice.js';

/** What follows a sentence about something that lasts so long. */
export function durationWords(until: Duration, voice: Voice): string {
  switch (until) {
    case 'turn':
      return ' this turn';
    case 'horde-turn':
      return " until the Horde's turn ends";
    case 'next-turn':
      return ` until ${ownWords(voice)} next turn`;
    case 'next-turn-end':
      return ` through ${ownWords(voice)} next turn`;
    case 'source':
      return ` until ${voice.card.name} leaves play`;
    case 'forever':
      return '';
  }
}

/** Whether a keyword's name has a verb of its own, as "can't block" does. */
export function isClause(name: string): boolean {
  return /^(can't|can|must|doesn't|never) /.test(name);
}

/** `a blue Frog creature`, `Zombies`. */
function kindWords({ many }: Actor, adjectives: readonly string[], nouns: readonly string[]): string {
  const last = nouns.at(-1);
  if (last === undefined) return adjectives.join(' ');
  const words = [...adjectives, ...nouns.slice(0, -1), many ? plural(last) : last].join(' ');
  return many ? words : withArticle(words);
}

/** What it does in the layers before those of boosts and gained abilities. */
function reshapingWords(actor: Actor, alteration: Alteration, voice: Voice, now: string): string[] {
  const { control, types = [], subtypes = [], addTypes = [], addSubtypes = [], loseTypes = [] } = alteration;
  const { colors, blank, lose = [], base, switched, mark } = alteration;
  const [is, loses] = [verbFor(actor, 'are'), verbFor(actor, 'lose')];
  const tints = colors ? [series(colors.map((color) => COLOR_NAMES[color])) || 'colorless'] : [];
  const kind = kindWords(actor, tints, [...subtypes, ...types]);
  const added = kindWords(actor, [], [...addSubtypes, ...addTypes]);
  return present([
    control === true && `${is} under ${ownWords(voice)} control`,
    kind && `${is} ${now}${kind}${aside(types.length > 0 && !types.includes('creature') && 'no other card type')}`,
    added && `${is} also ${added}`,
    ...loseTypes.map((type) => `${is} not ${kindWords(actor, [], [type])}`),
    blank === true && `${loses} all abilities`,
    lose.length > 0 &&
      `${loses} ${series(lose.map(keywordName))}${alteration.barred ? ` and can't gain ${lose.length > 1 ? 'them' : 'it'}` : ''}`,
    base && `${is} ${kind ? '' : now}${base.power}/${base.toughness} before boosts`,
    switched === true && `${verbFor(actor, 'have')} power and toughness switched`,
    mark !== undefined && `${is} ${now}${mark}`,
  ]);
}

/**
 * `Zombies get +1/+1 and deathtouch`, `it has flying`, `your creatures can't block`. `quoted` is the abilities that it
 * grants, in words. `now` is for telling of a change that has just been made.
 */
export function alterationWords(
  actor: Actor,
  alteration: Alteration,
  voice: Voice,
  quoted: readonly string[],
  until: Duration = 'forever',
  now: '' | 'now ' = '',
): string {
  const { power = 0, toughness = 0, grant = [] } = alteration;
  const gifts = [
    ...grant.map((each) => (each === 'attacks despite defender' ? 'can attack despite defender' : keywordName(each))),
    ...quoted,
  ];
  const reshaping = reshapingWords(actor, alteration, voice, now);
  const sentence = (...last: string[]): string =>
    `${actor.words} ${series([...reshaping, ...last])}${durationWords(until, voice)}`;
  if (power !== 0 || toughness !== 0 || gifts.length + reshaping.length === 0) {
    return withBoost(power, toughness, voice, (change) =>
      sentence(`${verbFor(actor, 'get')} ${series([change, ...gifts])}`),
    );
  }
  if (gifts.length === 0) return sentence();
  const bans = gifts.every(isClause);
  return sentence(bans ? series(gifts) : `${verbFor(actor, 'have')} ${series(gifts)}`);
}
