import type { Effect } from '../../model/effect.js';
import { oneOf, type Parser } from '../parsing/combinators.js';
import type { Deed } from '../scope.js';
import { boostDeed } from './boosts.js';
import { castingDeed } from './casting.js';
import { rolling } from './chaining.js';
import { choiceDeed } from './choosing.js';
import { controlDeed } from './control.js';
import { copyingDeed } from './copying.js';
import { counterDeed } from './counterspells.js';
import { damageDeed } from './damage.js';
import { faceDeed } from './faces.js';
import { fightDeed } from './fights.js';
import { hordeDeed } from './horde-deeds.js';
import { keywordAction } from './keyword-actions.js';
import { lastingDeed } from './lasting.js';
import { libraryDeed } from './library.js';
import { makingDeed } from './making.js';
import { objectDeed } from './objects.js';
import { pilesDeed } from './piles.js';
import { playerDeed } from './players.js';
import { returnDeed } from './returning.js';
import { riderDeed } from './riders.js';
import { trackDeed } from './tracks.js';

/** A `joined` one comes of how sentences, amounts and keywords fit together. No text gives a `built-in` one. */
type Entry = Parser<Deed> | 'joined' | 'built-in';

/** The phrases that give each effect. Where two can read the same words, the earlier is preferred. */
export const GRAMMAR: Readonly<Record<Effect['do'], Entry>> = {
  fight: fightDeed,
  destroy: objectDeed,
  exile: objectDeed,
  bounce: objectDeed,
  sacrifice: objectDeed,
  tap: objectDeed,
  untap: objectDeed,
  freeze: objectDeed,
  'skip-untap': objectDeed,
  regenerate: objectDeed,
  impose: objectDeed,
  tuck: objectDeed,
  goad: objectDeed,
  proliferate: objectDeed,
  counters: objectDeed,
  attach: objectDeed,
  'phase-out': objectDeed,
  reanimate: returnDeed,
  control: controlDeed,
  choose: choiceDeed,
  modify: oneOf(boostDeed, riderDeed),
  damage: damageDeed,
  'damage-player': damageDeed,
  'damage-any': damageDeed,
  counter: counterDeed,
  'counter-spell': counterDeed,
  'lose-life': playerDeed,
  'gain-life': playerDeed,
  poison: playerDeed,
  'halve-life': playerDeed,
  draw: playerDeed,
  mill: playerDeed,
  'exile-top': playerDeed,
  discard: playerDeed,
  edict: playerDeed,
  'exile-from': playerDeed,
  'mill-until': playerDeed,
  'discard-hand': playerDeed,
  'show-hand': playerDeed,
  'exile-graveyard': playerDeed,
  'set-life': playerDeed,
  'shuffle-hand': playerDeed,
  'swap-dead': playerDeed,
  by: playerDeed,
  'extra-turn': playerDeed,
  win: playerDeed,
  lose: playerDeed,
  'copy-spell': copyingDeed,
  create: makingDeed,
  copy: makingDeed,
  amass: makingDeed,
  tempt: makingDeed,
  dig: oneOf(libraryDeed, keywordAction),
  cast: castingDeed,
  transform: faceDeed,
  withdraw: objectDeed,
  inherit: hordeDeed,
  track: trackDeed,
  'extra-combat': trackDeed,
  'shuffle-graveyard': libraryDeed,
  decide: pilesDeed,
  emblem: lastingDeed,
  if: 'joined',
  may: 'joined',
  unless: 'joined',
  later: 'joined',
  modes: 'joined',
  let: 'joined',
  ask: 'joined',
  assist: 'joined',
  'for-each': 'joined',
  'for-players': 'joined',
  repeat: 'joined',
  flip: rolling,
  offer: 'joined',
  'upon-death': 'joined',
  tell: 'built-in',
};

/** One thing that is done. */
export const basic: Parser<Deed> = oneOf(
  ...new Set(Object.values(GRAMMAR).filter((entry) => typeof entry !== 'string')),
);
