import type { Game } from '../../engine/index.js';
import { abilitiesOf } from '../../model/ability.js';
import type { Alteration } from '../../model/alteration.js';
import type { Effect } from '../../model/effect.js';
import type { GameEvent, Notice } from '../../model/event.js';
import { isJustNamed } from '../../model/referents.js';
import { watchesEveryBlocker } from '../../model/support.js';
import { counted, series } from '../text/phrases.js';
import { abilityWords, effectsWords } from './abilities.js';
import { alterationWords, durationWords } from './alterations.js';
import { combatNotice } from './combat.js';
import { playerName, type Seats } from './names.js';
import { refusalText } from './refusals.js';
import { voiceOf } from './voice.js';

function leftoverWords({ seat, what }: Notice & { readonly about: 'leftovers' }, seats: Seats): string {
  const who = playerName(seats, seat);
  switch (what) {
    case 'stolen':
      return `If ${who} had stolen a card of the Horde's, give it back with /horde creature do:return.`;
    case 'taken':
      return `If the Horde controls a card of ${who}'s, it leaves the game: use /horde fix do:move.`;
    case 'effect':
      return `If a lasting effect was ${who}'s, end it with /horde effect do:end.`;
    case 'walker':
      return `If a planeswalker was ${who}'s, remove it with /horde walker loyalty:0.`;
  }
}

function bindingWords(game: Game, { def, until }: Notice & { readonly about: 'binds' }): string {
  const card = game.def(def);
  const voice = voiceOf(card, game);
  const rules = card.abilities.map((ability) => abilityWords(ability, voice)).join('; ');
  const triggers = abilitiesOf(card, 'triggered').map(({ trigger }) => trigger);
  const duty = triggers.every(watchesEveryBlocker)
    ? ' Report every blocker, and the bot does the rest.'
    : ' Report what your cards do to set that off.';
  return `${card.name},${durationWords(until, voice)}: ${rules}.${triggers.length > 0 ? duty : ''}`;
}

function backWords(game: Game, { def, counters, alterations }: Notice & { readonly about: 'back' }): string {
  const card = game.def(def);
  const kept = Object.entries(counters).map(([kind, count]) => counted(count, `${kind} counter`));
  const voice = voiceOf(card, game, 'players');
  const quoted = ({ abilities = [] }: Alteration): string[] =>
    abilities.map((each) => `"${abilityWords(each, voice)}"`);
  const changes = alterations.map((each) => alterationWords({ words: 'It', many: false }, each, voice, quoted(each)));
  return [
    `You have ${card.name} back${kept.length > 0 ? `, with ${series(kept)}` : ''}.`,
    ...changes.map((each) => `${each}, for good.`),
  ].join(' ');
}

export function noticeText(game: Game, notice: Notice, seats: Seats = []): string {
  switch (notice.about) {
    case 'combat':
      return combatNotice(notice);
    case 'dropped':
      return `Dropped: ${refusalText(notice.reason, seats)}`;
    case 'goaded':
      return (
        `${game.def(notice.def).name} is goaded. If ${playerName(seats, notice.seat)} goaded it, it attacks another player: ` +
        'block it here, and report its damage with Life.'
      );
    case 'goad-lasts':
      return 'Each attack will remind you, until you end that with do:free.';
    case 'own-amount':
      return notice.skipped === 'walkers'
        ? 'With your own amount, no planeswalker was damaged. If one was, set its loyalty with /horde walker.'
        : 'With your own amount, infect gave no poison. If it did, use /horde player do:poison.';
    case 'leftovers':
      return leftoverWords(notice, seats);
    case 'others-walker':
      return `That ${notice.name} is ${playerName(seats, notice.seat)}'s. For a second one, undo and give it a name of its own.`;
    case 'whose-turn':
      return (
        `It goes to the player whose turn ends next. If that is not ${playerName(seats, notice.seat)}, undo, ` +
        'and have them play it before End turn is pressed.'
      );
    case 'past-fog':
      return `The fog has stopped all of it, but damage from ${notice.names.join(', ')} cannot be prevented. Report that with /horde life.`;
    case 'binds':
      return bindingWords(game, notice);
    case 'back':
      return backWords(game, notice);
    case 'also-yours':
      return `You control the Horde's ${game.def(notice.def).name}. If this hit that too, report it with /horde remove.`;
    case 'other-way': {
      const card = game.def(notice.def);
      const left = abilitiesOf(card, 'unread').filter(({ own, after }) => !own && after !== undefined);
      return `The bot does not run this part of ${card.name}, so report it if it applies: "${left.map(({ text }) => text).join(' ')}"`;
    }
    case 'not-aimed':
      return `The bot took ${game.def(notice.def).name} to touch only your own cards, and left its target alone. If it changes the Horde's, report that.`;
    case 'yours-to-do': {
      const card = game.def(notice.def);
      const effect: Effect =
        'what' in notice.effect && isJustNamed(notice.effect.what)
          ? { ...notice.effect, what: { pick: 'it' } }
          : notice.effect;
      const times = notice.times > 1 ? ` (${notice.times} times)` : '';
      return `Your ${card.name}${times}: ${effectsWords([effect], voiceOf(card, game, 'players'))}`;
    }
    case 'too-many-triggers':
      return `${game.def(notice.def).name}: ${counted(notice.count, 'trigger')} did not run, being more than the bot can hold. Apply them by hand, or undo.`;
  }
}

/** The words of an event that the players must not miss. */
export function warningIn(game: Game, event: GameEvent, seats: Seats = []): string | undefined {
  if (event.type === 'note') return event.warning ? event.text : undefined;
  return event.type === 'notice' && event.notice.about !== 'goad-lasts'
    ? noticeText(game, event.notice, seats)
    : undefined;
}
