import { either, maybe, several, shape, wordThat, type Shape } from './shapes.js';
import { count, description, kinds, mana } from './things.js';

function anyOf(list: string): Shape {
  return either(...list.split(/,\s*/));
}

/** They bear on combat, which the players report, or on the player's own cards. */
const bare = anyOf(`flying, reach, trample, haste, vigilance, deathtouch, lifelink, menace, first strike, double strike,
  indestructible, hexproof, shroud, flash, fear, intimidate, shadow, skulk, horsemanship, infect, wither, changeling,
  banding, prowess, exalted, riot, undying, persist, evolve, mentor, training, melee, dethrone, battle cry,
  unleash, enlist, convoke, delve, improvise, cascade, rebound, retrace, jump-start, flashback, soulbond, exploit, sunburst,
  living weapon, for mirrodin !, job select, umbra armor, totem armor, daybound, nightbound, aftermath, fuse, bargain,
  myriad, increment, devoid, suspend, foretell, ascend, compleated, read ahead, living metal, all creature types, every creature type`);

const numbered = anyOf(`devour, graft, modular, fabricate, bloodthirst, renown, amplify, hideaway, backup, crew, saddle,
  bushido, soulshift, afterlife, mobilize, dredge, ripple, firebending`);

const priced = anyOf(`equip, reconfigure, fortify, level up, outlast, unearth, embalm, eternalize, encore, scavenge,
  transfigure, buyback, recover, offspring, ward, cycling, flashback, ninjutsu, miracle, evoke, blitz, dash, warp, madness, escape`);

/** They make the rest of the card happen again or otherwise, so they are its player's own business only if that is. */
export const AMPLIFIERS = [
  ...['storm', 'gravestorm', 'replicate', 'conspire', 'casualty', 'entwine', 'escalate', 'spree', 'kicker'],
  ...['multikicker', 'cipher', 'backup', 'offspring', 'myriad', 'encore', 'transform', 'daybound', 'nightbound'],
];

/** No player would give one of these to a card of the Horde's. */
export const boon: Shape = either(
  bare,
  shape`${numbered} ${count}`,
  shape`${either(priced, anyOf('replicate, entwine, escalate, kicker, multikicker'))} ${several(mana, '(and/or|or)')}`,
  shape`equip ${kinds} ${mana}`,
  shape`casualty ${count}`,
  shape`devour ${kinds} ${count}`,
  shape`affinity for ${kinds}`,
  shape`champion (a|an) ${kinds}`,
  shape`(protection|hexproof) from ${several(shape`[from] ${either(description, 'everything')}`, '(and|,|, and)')} ${maybe('of your choice')}`,
  wordThat((word) => /^[a-z]+walk$/.test(word) && word !== 'planeswalk'),
  anyOf('storm, gravestorm, conspire, cipher, spree, station'),
);

const upkept = anyOf('echo, cumulative upkeep');

export const ownKeyword: Shape = either(
  boon,
  anyOf('phasing, decayed, defender'),
  shape`(fading|vanishing) ${count}`,
  shape`${upkept} ${several(mana, 'or')}`,
);

/** Those whose price may follow a dash, in words. */
export const pricedKeyword: Shape = either(priced, upkept, anyOf('kicker, entwine, escalate, replicate'));
