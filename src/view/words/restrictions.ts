import type { AbilityOf, Restriction } from '../../model/ability.js';
import type { Group, Side } from '../../model/selector.js';
import { hasTest, piecesOf } from '../../model/walk.js';
import { aside, counted, series } from '../text/phrases.js';
import { withAmount } from './amounts.js';
import { provided } from './conditions.js';
import { payingWords } from './costs.js';
import { nounOf } from './filters.js';
import { does, everyWords, oneWords, ownWords, sideOf, subjectOf, whoOf } from './groups.js';
import { HAPPENINGS } from './triggers.js';
import { campOf, type Actor, type Voice } from './voice.js';

type RestrictionOf<R extends Restriction['rule']> = Restriction & { readonly rule: R };

const ANYTHING: Group = { side: 'all', filter: { is: 'all', filters: [] } };

function actorOf(group: Group, voice: Voice): Actor {
  return subjectOf({ pick: 'each', group }, voice);
}

/** Each player of a side, for a limit that they do not share. */
function eachOf(side: Side, voice: Voice): string {
  return whoOf(side === 'you' ? side : side === 'all' ? 'each-player' : 'each-opponent', voice).words;
}

function attackWords(onYou: boolean | undefined, voice: Voice, verb = 'attack'): string {
  return onYou ? `${verb} ${sideOf('you', voice).words}` : verb;
}

function castingWords({ group, most }: RestrictionOf<'no-cast'>, voice: Voice): string {
  const spells = nounOf(group.filter, { head: 'spell', many: most !== 1 });
  if (most === undefined) return `${sideOf(group.side, voice).words} cannot cast ${spells}`;
  return `${eachOf(group.side, voice)} may cast at most ${most} ${spells} a turn`;
}

function silenceWords(
  { rule, watchers = ANYTHING, causes, on }: RestrictionOf<'no-triggers' | 'more-triggers'>,
  voice: Voice,
): string {
  const quiet = `abilities of ${everyWords(watchers, voice)} ${rule === 'no-triggers' ? 'do not trigger' : 'trigger once more'}`;
  if (!causes && !on) return quiet;
  const deeds = on?.map((happening) => HAPPENINGS[happening]) ?? ['does anything'];
  const head = on?.every((happening) => happening === 'cast') ? 'spell' : 'permanent';
  return `${quiet} when ${oneWords(causes ?? ANYTHING, voice, head)} ${series(deeds, 'or')}`;
}

function tollWords({ group, toll, abilitiesToo }: RestrictionOf<'target-toll'>, voice: Voice): string {
  const what = abilitiesToo ? 'spell or ability' : 'spell';
  const camp = campOf('opponents', voice);
  const theirs =
    camp === 'players' ? `a ${what} of yours` : camp === 'horde' ? `a Horde ${what}` : `an opposing ${what}`;
  const payer = camp === 'rivals' ? { words: 'its controller', many: false } : sideOf('opponents', voice);
  return `${theirs} aimed at ${oneWords(group, voice)} is countered unless ${payingWords(toll, payer)}`;
}

function untargetableWords(side: Side, voice: Voice): string {
  if (campOf(side, voice) === 'horde') return 'you cannot target the Horde itself';
  return `${sideOf(side, voice).words} cannot be targeted`;
}

function ruleWords(restriction: Restriction, voice: Voice): string {
  switch (restriction.rule) {
    case 'no-attack': {
      const { group, onYou, than } = restriction;
      const barred = `${everyWords(group, voice)} cannot ${attackWords(onYou, voice)}`;
      return than === undefined ? barred : withAmount(than, voice, (most) => `${barred} with power above ${most}`);
    }
    case 'attack-tax': {
      const { group, mana, onYou, times } = restriction;
      const side = group.side === 'all' && onYou ? 'opponents' : group.side;
      const payer = side === 'all' ? 'its controller' : sideOf(side, voice).words;
      const costs = `each ${nounOf(group.filter)} that ${attackWords(onYou, voice, 'attacks')} costs ${payer}`;
      return times === undefined
        ? `${costs} ${mana}`
        : withAmount(times, voice, (each) => `${costs} ${each} times ${mana}`);
    }
    case 'attack-limit': {
      const { side, most, onYou } = restriction;
      const limit = `${attackWords(onYou, voice)} with at most ${counted(most, 'creature')}`;
      // Teammates attack in one combat.
      if (voice.controller === 'horde' && side !== 'you' && !voice.rivals)
        return `${sideOf(onYou ? 'opponents' : side, voice).words} may ${limit} a combat, for the whole team`;
      return `${eachOf(side, voice)} may ${limit}`;
    }
    case 'must-attack': {
      const { words, many } = actorOf(restriction.group, voice);
      return `${words} must attack when ${many ? 'they' : 'it'} can`;
    }
    case 'stays-home':
      return `${everyWords(restriction.group, voice)} will not attack unless made to`;
    case 'cannot-leave':
      return `nothing can remove ${everyWords(restriction.group, voice)}`;
    case 'no-block':
      return campOf(restriction.group.side, voice) === 'players' && actorOf(restriction.group, voice).many
        ? `you cannot block with ${nounOf(restriction.group.filter, { many: true })}`
        : `${everyWords(restriction.group, voice)} cannot block`;
    case 'no-block-of': {
      const { group, attackers, than } = restriction;
      const barred = `${everyWords(group, voice)} cannot block ${everyWords(attackers, voice)}`;
      return than === undefined ? barred : withAmount(than, voice, (least) => `${barred} with power below ${least}`);
    }
    case 'untap-limit':
      return `${eachOf(restriction.group.side, voice)} may untap at most ${restriction.most} ${nounOf(restriction.group.filter, { many: restriction.most !== 1 })} in the untap step`;
    case 'no-target':
      return `no ${restriction.abilitiesToo ? 'spell or ability' : 'spell'} can target ${oneWords(restriction.group, voice)}${aside(restriction.group.side === 'all' && !restriction.group.zone && 'on either side')}`;
    case 'no-graveyard-cast':
      return `${sideOf(restriction.group.side, voice).words} cannot cast ${nounOf(restriction.group.filter, { head: 'spell', many: true })} from a graveyard`;
    case 'no-graveyard-use':
      return `${sideOf(restriction.group.side, voice).words} cannot activate abilities from a graveyard`;
    case 'uncounterable':
      return `${everyWords(restriction.group, voice, 'spell')} cannot be countered`;
    case 'unpreventable':
    case 'withering': {
      const { group, combat, rule } = restriction;
      const from =
        group.side === 'all' && !hasTest(group.filter, () => true)
          ? ''
          : ` from ${everyWords(group, voice).replace(/\bpermanents$/, 'sources')}`;
      return `${combat ? 'combat ' : ''}damage${from} ${rule === 'withering' ? 'has wither' : 'cannot be prevented'}`;
    }
    case 'no-legend-rule':
      return `the legend rule spares ${everyWords(restriction.group, voice)}`;
    case 'umbra':
      return 'it is destroyed in place of what it is on';
    case 'world':
      return 'a newer world ends it';
    case 'no-cast':
      return castingWords(restriction, voice);
    case 'no-untap':
      return `${everyWords(restriction.group, voice)} cannot untap in the untap step`;
    case 'no-triggers':
    case 'more-triggers':
      return silenceWords(restriction, voice);
    case 'target-toll':
      return tollWords(restriction, voice);
    case 'cannot-lose':
      return `${sideOf(restriction.side, voice).words} cannot lose`;
    case 'untargetable':
      return untargetableWords(restriction.side, voice);
    case 'open-hands':
      return campOf(restriction.side, voice) === 'players'
        ? 'keep your hands face up'
        : `${does(sideOf(restriction.side, voice), 'play')} with the hand face up`;
    case 'extra-wave':
      return 'the Horde casts one more card a turn';
    case 'haste':
      return `${everyWords(restriction.group, voice)} may attack as though with haste`;
    case 'untouchable':
      return `no card can affect ${everyWords(restriction.group, voice)}`;
    case 'unsearchable':
      return `no search finds ${everyWords(restriction.group, voice, 'card')}`;
    case 'no-search':
      return `${sideOf(restriction.group.side, voice).words} cannot search${restriction.unlessPaid ? ` without paying ${restriction.unlessPaid}` : ''}`;
    case 'no-like-cast':
      return `${sideOf(restriction.group.side, voice).words} cannot cast a spell that shares a colour with the turn's latest`;
    case 'attackable':
      return `you may attack ${everyWords(restriction.group, voice)}`;
    case 'unstealable':
      return `you cannot steal ${everyWords(restriction.group, voice)}`;
    case 'vital':
      return `you lose the game if you lose ${oneWords(restriction.group, voice)}`;
  }
}

export function restrictionWords(ability: AbilityOf<'restriction'>, voice: Voice): string {
  const words = ruleWords(ability, voice);
  if (ability.condition?.if === 'your-turn') return `${words} on ${ownWords(voice)} turn`;
  if (
    ability.condition?.if === 'at-least' &&
    piecesOf(ability).filters.some(({ is }) => is === 'attacking') &&
    ability.rule === 'no-cast' &&
    ability.condition.least === 1
  )
    return `${words} while the Horde attacks`;
  return provided(words, ability.condition, voice);
}

export function taxWords({ group, mana, targeting }: AbilityOf<'tax'>, voice: Voice): string {
  return `${everyWords(group, voice, 'spell')}${targeting ? ' aimed at it' : ''} cost ${mana} more`;
}
