import type { Effect } from '../../model/effect.js';
import { isAbility } from '../../model/keyword.js';
import { effectsIn, isInstruction, suitsSpell, unread } from '../compile.js';
import { spentBy } from '../effects/payments.js';
import { spellKeyword } from '../effects/spell-keywords.js';
import type { Line } from '../lines.js';
import { map } from '../parsing/combinators.js';
import { RESULT, times } from '../phrases/terms.js';
import type { Meaning, Text } from '../scope.js';
import { isOwnBusiness } from './business.js';
import { abilityOf, effectsOf, theirs, type Reader } from './reading.js';

/** What a line of an instant or sorcery is: abilities, a part of its instructions, or a change to all of them. */
interface Sorted {
  readonly text?: Text;
  readonly order?: Line;
  readonly wrap?: (effects: Effect[]) => Effect[];
}

/** Life in an alternative cost, beside mana or the player's own cards. */
const OTHER_PRICE = new RegExp(
  String.raw`^(?:If you control an? \w+, y|Y)ou may pay (?:\{[^ P]*\} and )?(\d+) life` +
    String.raw`(?: and exile an? \w+ card from your hand)? rather than pay this spell's mana cost\.$`,
);
const FLASHBACK = /^Flashback—(\{[^ P]*\}), Pay (\d+) life\.$/;

function paysLife({ text }: Line): Sorted | undefined {
  const [, mana, count] = FLASHBACK.exec(text) ?? [];
  if (mana !== undefined)
    return {
      text: [{ kind: 'graveyard-cast', mana, flashback: true, costs: [{ pay: 'life', count: Number(count) }] }],
    };
  const life = OTHER_PRICE.exec(text)?.[1];
  if (life === undefined) return undefined;
  const paying: Effect[] = [
    { do: 'ask', text: `did you pay ${life} life to cast it?`, answer: 'yes-no' },
    { do: 'lose-life', who: 'you', amount: times(RESULT, Number(life)) },
  ];
  return { wrap: (effects) => [...paying, ...effects] };
}

function sort(reader: Reader, line: Line): Sorted {
  const wrap = spellKeyword(line.tokens);
  if (wrap) return { wrap };
  // A cost with no fixed number is run as the first instruction, so that whatever watches sees it.
  if (/^As an additional cost to cast this spell, sacrifice X /.test(line.text))
    return { order: { ...line, tokens: line.tokens.slice(line.tokens.indexOf(',') + 1) } };
  const paid = paysLife(line);
  if (paid) return paid;
  const text = abilityOf(reader, line);
  const own = text?.some((each) => isAbility(each) && each.kind === 'unread' && each.own);
  const instructs = isInstruction(line) && !line.tokens.includes(':');
  if (text?.every(suitsSpell) && !(own && instructs)) return { text };
  if (instructs) return { order: line };
  return { text: isOwnBusiness(line.tokens, reader) ? theirs(line.text) : [unread(line.text)] };
}

function stopsSpell(entry: Text[number]): boolean {
  return isAbility(entry) && entry.kind === 'unread' && !entry.own && !entry.activated && !entry.after;
}

/** Entwine and escalate buy further modes, for mana that the bot does not count. */
function withMoreModes(effect: Effect, others: Text): Effect {
  const buys = others.some(
    (each) => isAbility(each) && each.kind === 'alternative' && ['entwine', 'escalate'].includes(each.name),
  );
  if (!buys || effect.do !== 'modes') return effect;
  return { ...effect, least: effect.least ?? effect.count, count: effect.modes.length, extra: true };
}

/** Its instructions are read as one, since a later line may change an earlier. */
export function spellText(reader: Reader, lines: readonly Line[]): Text {
  const sorted = lines.map((line) => sort(reader, line));
  const others = sorted.flatMap(({ text }) => text ?? []);
  const orders = sorted.flatMap(({ order }) => order ?? []);
  const text = orders.map((line) => line.text).join(' ');
  const tokens = orders.flatMap((line) => line.tokens);
  const costs = others.flatMap((each) => (isAbility(each) && each.kind === 'additional-cost' ? each.costs : []));
  const paysX = lines.some((line) => line.text.startsWith('As an additional cost') && line.tokens.includes('X'));
  const parser = map(effectsIn('stack', spentBy(costs)), (meaning): Meaning<Effect[]> => (scope) => {
    if (paysX) scope.x = () => ({ of: 'x' });
    return meaning(scope);
  });
  // A line that was not read may change what the others do.
  const instructions = (): Effect[] =>
    others.some(stopsSpell) ? [{ do: 'assist', text }] : effectsOf(reader, parser, { text, tokens });
  const effects = sorted.reduce(
    (so, { wrap }) => wrap?.(so) ?? so,
    orders.length > 0 ? instructions().map((effect) => withMoreModes(effect, others)) : [],
  );
  return effects.length > 0 ? [{ kind: 'spell', effects }, ...others] : others;
}
