import type { Ability } from '../model/ability.js';
import type { Effect } from '../model/effect.js';
import { sidesOf } from '../model/harm.js';
import { isAbility } from '../model/keyword.js';
import { piecesOf } from '../model/walk.js';
import type { Text } from './scope.js';

export interface ReadLine {
  readonly printed: string;
  readonly text: Text;
}

function namesExiled({ text }: ReadLine): boolean {
  return piecesOf({ abilities: text.filter(isAbility) }).subjects.some(({ pick }) => pick === 'linked');
}

/** Whether it takes the players' word for how many cards have been exiled with the card. */
function takesExiled({ printed, text }: ReadLine): boolean {
  return (
    printed.includes('exiled with') &&
    piecesOf({ abilities: text.filter(isAbility) }).effects.some((effect) => effect.do === 'create' && effect.taken)
  );
}

function exilesOnlyTheirs(lines: readonly ReadLine[]): boolean {
  return piecesOf({ abilities: lines.flatMap(({ text }) => text.filter(isAbility)) }).effects.every((effect) => {
    if (effect.do === 'exile') return !sidesOf(effect).yours;
    if (effect.do === 'dig') return effect.to !== 'exile' && effect.rest !== 'exile';
    return !effect.do.startsWith('exile-') || ('who' in effect && effect.who !== 'you' && effect.who !== 'each-player');
  });
}

function exilesOf(abilities: readonly Ability[]): Effect[] {
  return piecesOf({ abilities }).effects.filter((effect) => effect.do === 'exile');
}

function linking(effect: Effect): Effect {
  if (effect.do === 'may') return { ...effect, effects: effect.effects.map(linking) };
  return effect.do === 'exile' ? { ...effect, linked: true } : effect;
}

function withLinks({ text }: ReadLine): Text {
  return text.map((entry) =>
    isAbility(entry) && 'effects' in entry ? { ...entry, effects: entry.effects.map(linking) } : entry,
  );
}

function byHand({ printed, text }: ReadLine): Text {
  return text.map((entry): Text[number] => {
    if (!isAbility(entry)) return entry;
    if (entry.kind === 'activated') return { kind: 'unread', text: printed, activated: true };
    return 'effects' in entry
      ? { ...entry, effects: [{ do: 'assist', text: printed }] }
      : { kind: 'unread', text: printed };
  });
}

/** "The exiled card" is what the card's one other line about exile took (CR 607.2a). Failing that, it is left to the table. */
export function linked(lines: readonly ReadLine[]): Text {
  if (!lines.some(namesExiled))
    return lines.flatMap((line) => (takesExiled(line) && !exilesOnlyTheirs(lines) ? byHand(line) : line.text));
  const [source, ...others] = lines.filter((line) => !namesExiled(line) && /\bexile/i.test(line.printed));
  const exiles = exilesOf(source ? withLinks(source).filter(isAbility) : []);
  const whole = others.length === 0 && exiles.length > 0 && exiles.every((effect) => 'linked' in effect);
  return lines.flatMap((line) => {
    if (whole) return line === source ? withLinks(line) : line.text;
    return namesExiled(line) ? byHand(line) : line.text;
  });
}
