import type { Replacement, Scale } from '../../model/ability.js';
import type { Effect } from '../../model/effect.js';
import { onlySelf } from '../../model/selector.js';
import { hasTest } from '../../model/walk.js';
import { present, series, withArticle } from '../text/phrases.js';
import { withAmount } from './amounts.js';
import { countersWords } from './costs.js';
import { nounOf } from './filters.js';
import { does, everyWords, oneWords, sideOf, subjectOf, verbFor } from './groups.js';
import { campOf, type Voice, type Wording } from './voice.js';

type ReplacementOf<W extends Replacement['would']> = Replacement & { readonly would: W };

const DIVERSIONS = {
  hand: 'to hand',
  top: 'on top of the library',
  bottom: 'under the library',
  shuffle: 'into the library',
};

/** `1 more, then 2 times as many`. */
function scaleWords({ plus = 0, times = 1 }: Scale, quantity: 'many' | 'much'): string {
  if (times === 0) return 'none';
  const steps = present([
    plus !== 0 && `${Math.abs(plus)} ${plus > 0 ? 'more' : 'less'}`,
    times !== 1 && `${times === 0.5 ? 'half' : `${times} times`} as ${quantity}`,
  ]);
  return steps.join(', then ') || `as ${quantity}`;
}

function enterWords({ group, tapped, counters, face }: ReplacementOf<'enter'>, voice: Voice): string {
  if (face) return `it enters as ${face.name}`;
  const actor = subjectOf({ pick: 'each', group }, voice);
  const paper = campOf(group.side, voice) === 'players' && !onlySelf(group.filter);
  const enters = `${paper ? `${does(actor, 'come')} into play` : does(actor, 'enter')}${tapped === undefined ? '' : tapped ? ' tapped' : ' untapped'}`;
  if (!counters) return enters;
  return withAmount(counters.count, voice, (count) => `${enters} with ${countersWords(count, counters.counter)}`);
}

function damageWords(replacement: ReplacementOf<'damage'>, voice: Voice): string {
  const { group, side, from, combat, removes, times } = replacement;
  const victims = series(
    present([side && (side === 'host' ? 'the Horde' : sideOf(side, voice).words), group && everyWords(group, voice)]),
  );
  const damage = present([
    combat === undefined ? 'damage' : combat ? 'combat damage' : 'noncombat damage',
    from && `from ${everyWords(from, voice).replace(/\bpermanents$/, 'sources')}`,
    victims && `to ${victims}`,
  ]).join(' ');
  const fate = times === 0 ? 'prevented' : scaleWords(replacement, 'much');
  return `${damage} is ${fate}${removes === undefined ? '' : `, and removes ${countersWords('1', removes)}`}`;
}

function lifeWords(replacement: ReplacementOf<'gain-life' | 'lose-life'>, voice: Voice): string {
  const who = sideOf(replacement.side, voice);
  const gains = replacement.would === 'gain-life';
  const verb = gains ? 'gain' : 'lose';
  if (replacement.times === 0) return `${who.words} cannot ${verb} life`;
  if (replacement.times === -1)
    return `${who.words} will ${gains ? 'lose life instead of gaining' : 'gain life instead of losing'} it`;
  return `life that ${does(who, verb)} is ${scaleWords(replacement, 'much')}`;
}

export function replacementWords(
  replacement: Replacement,
  voice: Voice,
  effectsWords: Wording<readonly Effect[]>,
): string {
  switch (replacement.would) {
    case 'enter':
      return enterWords(replacement, voice);
    case 'create': {
      const { side, filter } = replacement.group;
      const maker = side === 'all' ? { words: 'anyone', many: false } : sideOf(side, voice);
      const again = maker.words === 'the Horde' ? 'it makes' : maker.words === 'you' ? 'you make' : 'they make';
      return `when ${does(maker, 'make')} ${nounOf(filter, { many: true })} as tokens, ${again} ${scaleWords(replacement, 'many')}`;
    }
    case 'create-other': {
      const { group, others, replaced } = replacement;
      const made = others.map(({ token, asMany }) =>
        asMany ? `as many ${token.name} tokens` : withArticle(`${token.name} token`),
      );
      return `when you make ${nounOf(group.filter, { many: true })} as tokens, you make ${series(made)} ${replaced ? 'instead' : 'too'}`;
    }
    case 'copy':
      return `it may enter as a copy of ${oneWords(replacement.group, voice)}`;
    case 'counters': {
      const actor = subjectOf({ pick: 'each', group: replacement.group }, voice);
      const counters = present([replacement.counter, 'counters']).join(' ');
      const again = `${actor.many ? 'they' : 'it'} ${verbFor(actor, 'get')}`;
      return `when ${does(actor, 'get')} ${counters}, ${again} ${scaleWords(replacement, 'many')}`;
    }
    case 'damage':
      return damageWords(replacement, voice);
    case 'gain-life':
    case 'lose-life':
      return lifeWords(replacement, voice);
    case 'poison':
      return `${sideOf(replacement.side, voice).words} cannot get ${replacement.anyCounter ? 'poison, energy or other' : 'poison'} counters`;
    case 'extra-turn':
      return `${sideOf(replacement.side, voice).words} cannot take extra turns`;
    case 'draw':
      return `${sideOf(replacement.side, voice).words} cannot draw${replacement.most > 0 ? ` more than ${replacement.most} a turn` : ''}`;
    case 'bury': {
      const { group, dying } = replacement;
      const fate = dying ? 'die' : 'go to a graveyard';
      const place = 'to' in replacement ? replacement.to : undefined;
      if (place) return `if ${oneWords(group, voice)} would ${fate}, it goes ${DIVERSIONS[place]} instead`;
      const card = hasTest(group.filter, ({ is }) => is === 'token') ? 'card' : 'card or token';
      return `if ${oneWords(group, voice, dying ? 'permanent' : card)} would ${fate}, it is exiled instead${'effects' in replacement ? `, and ${effectsWords(replacement.effects, voice)}` : ''}`;
    }
  }
}
