import type { AbilityOf } from '../../model/ability.js';
import type { Alteration } from '../../model/alteration.js';
import type { EffectOf } from '../../model/effect.js';
import { goesOnTheirs } from '../../model/support.js';
import { isHost } from './groups.js';
import { asPlayers, campOf, type Voice } from './voice.js';

/* Abilities that the Horde's cards give to the players' own. */

export type Quoting = (alteration: Pick<Alteration, 'abilities'>, voice: Voice) => string[];

/** On the players' cards, "you" is the players. The card's own words serve where it quotes just the one ability. */
export function grantedBy(ability: AbilityOf<'continuous'>, voice: Voice, quotedIn: Quoting): string[] {
  const isTheirs = isHost(ability.group) ? goesOnTheirs(voice.card) : campOf(ability.group.side, voice) === 'players';
  if (voice.controller !== 'horde' || !isTheirs) return quotedIn(ability, voice);
  const [only, other] = voice.card.printed?.text.replace(/\(.*?\)/g, '').match(/"[^"]+"/g) ?? [];
  if (only && !other && ability.abilities?.length) return [only.replace(/[.,]"$/, '"')];
  return (ability.abilities ?? []).flatMap((each) =>
    each.kind === 'unread' ? `"${each.text.replace(/\.$/, '')}"` : quotedIn({ abilities: [each] }, asPlayers(voice)),
  );
}

/** What binds whoever gets a token from the Horde, which the bot does not run for them. */
export function tokenRules({ token, under = 'you' }: EffectOf<'create'>, voice: Voice, quotedIn: Quoting): string[] {
  if (voice.controller !== 'horde' || under === 'you' || under === 'target-player') return [];
  const abilities = token.abilities.filter(({ kind }) => !['activated', 'inert', 'unread'].includes(kind));
  return quotedIn({ abilities }, { ...asPlayers(voice), card: token });
}
