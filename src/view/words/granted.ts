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
  const isShared = voice.full === true && ability.group.side === 'all' && !isHost(ability.group);
  if (voice.controller !== 'horde' || !(isTheirs || isShared)) return quotedIn(ability, voice);
  const [only, other] = voice.card.printed?.text.replace(/\(.*?\)/g, '').match(/"[^"]+"/g) ?? [];
  if (only && !other && ability.abilities?.length) return [only.replace(/[.,]"$/, '"')];
  if (!isTheirs) return quotedIn(ability, voice);
  return (ability.abilities ?? []).flatMap((each) =>
    each.kind === 'unread' ? `"${each.text.replace(/\.$/, '')}"` : quotedIn({ abilities: [each] }, asPlayers(voice)),
  );
}

/** Whether a card of the Horde's has the players make the token. */
export function isForPlayers({ under = 'you' }: EffectOf<'create'>, { controller, relayed = false }: Voice): boolean {
  const own = under === 'you' || under === 'target-player';
  return controller === 'horde' ? !own : own && relayed;
}

/** A token's abilities: for the players, since the bot does not run theirs, and wherever there is room. */
export function tokenRules(effect: EffectOf<'create'>, voice: Voice, quotedIn: Quoting): string[] {
  const { token } = effect;
  const isTheirs = isForPlayers(effect, voice);
  if (!isTheirs && !voice.full) return [];
  // The likes of Food are known by name.
  const isKnown = !token.types.includes('creature') && token.subtypes.join(' ') === token.name;
  const abilities = token.abilities.filter(({ kind }) => !isKnown || !['activated', 'inert', 'unread'].includes(kind));
  return quotedIn({ abilities }, { ...(isTheirs ? asPlayers(voice) : voice), card: token, several: false });
}
