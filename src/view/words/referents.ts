import { isDeepStrictEqual } from 'node:util';
import type { Game } from '../../engine/index.js';
import { abilitiesOf } from '../../model/ability.js';
import { AIM_WORDS, type Aim } from '../../model/aim.js';
import { JUST_DIED, type Referents } from '../../model/referents.js';
import type { Filter, Subject } from '../../model/selector.js';
import { series } from '../text/phrases.js';
import { nounOf } from './filters.js';
import { isHost } from './groups.js';
import { playerName, type Seats } from './names.js';
import type { Actor, Voice } from './voice.js';

/** Its types alone, since the rest has been said. */
function kindOf(filter: Filter): Filter {
  const isKind = (test: Filter): boolean =>
    test.is === 'type' || test.is === 'subtype' || (test.is === 'any' && test.filters.every(isKind));
  return { is: 'all', filters: (filter.is === 'all' ? filter.filters : [filter]).filter(isKind) };
}

/** `creature`, `lands`. */
export function pickedNoun(picked: Subject): Actor {
  if (!('group' in picked)) return { words: 'one', many: false };
  const many = picked.pick === 'each' ? !isHost(picked.group) : (picked.count ?? 1) !== 1;
  return { words: nounOf(kindOf(picked.group.filter), { many, ...(picked.group.zone && { head: 'card' }) }), many };
}

function objectWords(game: Game, { card }: Voice, it: NonNullable<Referents['it']>): Actor {
  if (it === 'cause') {
    const isCard = abilitiesOf(card, 'triggered').some(({ trigger }) => ['buried', 'cast'].includes(trigger.on));
    return { words: `the ${isCard ? 'card' : 'permanent'} that set it off`, many: false };
  }
  if ('def' in it) return { words: game.def(it.def).name, many: false };
  if (isDeepStrictEqual(it.picked, JUST_DIED)) return { words: 'the creature that died', many: false };
  const { words, many } = pickedNoun(it.picked);
  return { words: `${many ? 'those' : 'that'} ${words}`, many };
}

/** The ranking of `best` is for cards. Among players it comes down to chance. */
function playerWords(seats: Seats, player: NonNullable<Referents['player']>, aim: Aim): string {
  if (player === 'named') return 'that player';
  if (player === 'cause') return 'whoever set it off';
  if (player === 'owner') return 'the owner of the card that it took';
  if (player === 'host') return 'the controller of the card that it is on';
  if (player === 'anyone') return `one of you (${AIM_WORDS[aim === 'best' ? 'random' : aim]})`;
  const names = series(player.map((seat) => playerName(seats, seat)));
  return player.length === 1 ? names : `each of ${player.length >= seats.length ? 'you' : names}`;
}

/** The voice, with words for whom and what it is about. */
export function knowing(voice: Voice, game: Game, seats: Seats, { it, player }: Referents = {}): Voice {
  return {
    ...voice,
    ...(it && { it: objectWords(game, voice, it) }),
    ...(player && { that: { words: playerWords(seats, player, game.rules.choices.aim), many: false } }),
  };
}
