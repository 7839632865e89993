import type { PartUse } from '../../model/rule-sheet.js';

type Params = NonNullable<PartUse['params']>;

/** Those that only say something as the game starts, or keep a corner of another rule tidy. */
const UNSAID = '';

function textOf(param: Params[string] | undefined): string {
  return typeof param === 'string' ? param : '';
}

/** The cards that a part's `name` or `subtype` picks out. */
function kindOf({ name, subtype }: Params, otherwise: string): string {
  return textOf(name ?? subtype) || otherwise;
}

const BLOCKS: Readonly<Record<string, string>> = {
  never: 'It never blocks.',
  forced: 'It blocks only when you force it to.',
  biggest: 'Its untapped creatures block your biggest attacker.',
  defenders: 'Only its defenders block. Each takes your biggest unblocked attacker.',
};

const DRAINS: Readonly<Record<string, string>> = {
  each: '"Each opponent" hits every player.',
  once: '"Each opponent" and "each player" hit a shared total once.',
  'opponents-once': '"Each opponent" hits a shared total once, and "each player" once a player.',
};

/**
 * What each part does, in words that hold beside any other part. A setting has words of its own, so none of these gives
 * its number. A part that may be swapped in is offered under its first sentence, which must fit a phone's select.
 */
const WORDS: Readonly<Record<string, string | ((params: Params) => string | undefined)>> = {
  'shared-life-per-player': 'You share one life total, which grows with the team.',
  'shared-life': 'You share one life total, whatever your number.',
  'shared-life-less-per-player': 'You share one life total, which shrinks as the team grows.',
  'life-each': 'Each of you has a life total.',
  'alternating-turns': 'You take your turns together, and after the setup turns the sides alternate.',
  'horde-after-each-seat': 'After the opening rounds it takes a turn after every seat, even an empty one.',
  'cut-for-small-teams': 'One player faces half of its list, and two face three quarters.',
  'cards-per-player': 'Its library grows with the number of players.',

  'reveal-until-nontoken': 'It reveals until a card is no token. It casts them all.',
  'cast-until-rarity': ({ ends }) =>
    ends === 'nontoken'
      ? 'It reveals until a card is no token. It casts them all.'
      : 'It casts until an uncommon or better. Tokens and commons do not end a wave.',
  'draw-by-emblems': 'It casts a card for each emblem. A count rises by one a player each turn, and buys more emblems.',
  'draw-by-depth': 'It draws more as its library shrinks. It casts its whole hand.',
  'reveal-per-player': 'It plays a card for each player. It plays any extra ones after those.',
  'hidden-hand': 'It refills a hidden hand. It casts the excess at random.',
  'casts-top-cards': ({ perPlayer }) =>
    perPlayer === 0 ? 'It casts a set number of cards.' : 'It casts more cards against more players.',
  'added-waves': ({ unit }) => `It plays extra ${textOf(unit)}s each turn.`,
  'rising-waves': ({ unit }) => `It plays one more ${textOf(unit)} a turn for each third of its library that is gone.`,
  'snaking-waves': ({ unit }) => `Its extra ${textOf(unit)}s a turn go 0, 1, 2, 1, and round again.`,
  'paced-waves': 'What it casts each turn is scaled by its pace.',

  'life-loss-mills': ({ infect }) =>
    infect === true ? 'Each damage mills a card.' : 'Each damage mills, unless it has infect.',
  'lichs-mastery':
    "Each damage exiles one of its cards. Hand, graveyard and permanents go first, and you win when Lich's Mastery does. Life gain draws it cards. You all lose if one of you cannot draw.",
  'damage-goes-to-creature': (params) =>
    `Damage to it goes to ${textOf(params.name) || `the ${kindOf(params, 'creature')} that you pick`}. Loss of life ${params.lifeLoss === true ? 'counts as damage' : 'does nothing'}.`,
  'life-shield': 'It has a life total, which it loses first.',
  'starting-shield': UNSAID,
  'shield-from-damage': 'Damage to you gains it life.',
  'life-returns-cards': 'Life that it gains puts cards from its graveyard under its library.',
  'cannot-gain-life': 'It cannot gain life.',
  'no-damage-in-setup': 'It cannot be damaged before its first turn.',
  'burning-bodies': 'You may have damage exile from its graveyard instead of milling.',
  'returning-legends': "A legendary creature that damage mills enters instead, phased out until the Horde's turn.",
  drains: ({ hit }) => DRAINS[textOf(hit)],

  'random-choices': 'It chooses at random.',
  'best-targets': 'It targets the best, else at random.',
  'worst-for-players': 'It chooses the worst for you.',
  'players-choices': ({ victim }) =>
    victim === 'any'
      ? 'You choose for it. The rules may rank its own cards first.'
      : 'You choose, except whom it fights. That is the strongest creature that it can kill.',

  'all-have-haste': 'All its creatures have haste.',
  'small-ones-have-haste': 'Its small creatures have haste.',
  blocks: ({ how }) => BLOCKS[textOf(how)],
  'creatures-may-be-attacked': 'You may attack its creatures, which do not hit back.',
  bite: ({ subtype }) => `No ${textOf(subtype)} attacks. Each turn the untapped ones bite every player, in one hit.`,
  'attacks-when-sent': 'Its creatures attack only when a card sends them.',
  'attacks-the-team': 'Its attack goes at the team, unless you send it at a planeswalker.',
  'walkers-by-mana-value': 'Its attackers go at your planeswalker of highest mana value until that is dead.',
  'walkers-not-attacked': 'It never attacks your planeswalkers.',
  'ignores-attack-statics': 'It ignores static effects that stop its attack or make it enter tapped.',
  'spill-by-loyalty': 'Its damage goes to your planeswalkers first, by their loyalty.',
  'spill-as-players-choose': 'Its damage goes to your planeswalkers first, in the order that you choose.',
  'random-defender': ({ walkers }) =>
    `It attacks one player at a time, and ${walkers === 'defender' ? "that player's" : "everyone's"} planeswalkers draw attackers.`,

  'never-activates': 'It uses no activated ability.',
  'activates-each-once': 'It uses each ability once a turn.',
  regenerates: ({ color }) => `It only regenerates. It does so whenever {${textOf(color)}} mana can pay.`,
  'activates-after-combat': ({ regenerates }) =>
    `Each permanent uses an ability after combat. That is its most dangerous${regenerates === undefined ? '' : ', and it regenerates too'}.`,
  'activates-by-threat': 'It uses abilities as Threat allows.',

  'unlimited-mana': ({ color }) =>
    `It pays every tax, and every kicker${color === undefined ? '' : ` that {${textOf(color)}} mana can pay`}.`,
  'mana-for-taxes-only': 'It pays every tax, and no kicker.',
  'free-spells-no-mana': 'Its spells are free and standing taxes count as paid, but it cannot pay for a Mana Leak.',
  'pays-nothing': 'Its spells are free, and it pays no tax and no kicker.',
  'threat-level':
    'Threat is its mana: +1 for each source that damages it and each creature of power 3 or more that you get. Discard a card to lower it.',

  'win-when-cleared-out': 'You win when its library is empty and it has no creature.',
  'win-when-nothing-is-left':
    'You win when it has no library, hand or creature, and nothing to cast from its graveyard.',
  relic: ({ card }) =>
    `The Relic, ${textOf(card)}, is under its library. You win when you hold it, the library is empty and no creature is left. You all lose if it is lost, or one of you cannot draw.`,
  'win-when-board-is-empty': ({ of }) =>
    `You win when its library is empty and it has no ${of === 'permanents' ? 'permanent' : 'creature'}. You all lose if one of you cannot draw.`,
  'win-when-headless': ({ subtype }) => `You win when a turn ends with no ${textOf(subtype)} in play.`,
  regrowth: ({ subtype }) =>
    `When a ${textOf(subtype)} leaves, it turns up cards, and each ${textOf(subtype)} among them enters.`,
  figurehead: ({ card, guards }) =>
    `You win when ${textOf(card)} leaves the battlefield, which cannot happen while it has a ${textOf(guards)}.`,
  'waiting-boss': 'Its commander, or its worst creature, arrives at half its library, and must die.',
  'last-stand': 'When its library is empty, it casts its worst milled cards, one a player.',

  'hand-waits-a-turn': 'What you bounce in its turn is not cast again that turn.',
  'graveyard-casting': 'After its wave it casts what it can from its graveyard.',
  'no-hand-or-library': 'Your cards cannot reach its hand or library: milling does nothing, and what you bounce dies.',
  'plays-instead-of-drawing': 'It has no hand: it plays what it would draw, and what you bounce goes on its library.',
  'casts-what-it-draws': 'It has no hand: it casts what it draws, what you bounce goes on top, and a discard mills.',
  'skips-draws-and-discards': 'It has no hand, so it never draws or discards.',
  confined: ({ library, stealable }) =>
    `Its permanents ${stealable === true ? '' : 'cannot be stolen, and '}leave only for its graveyard${library === true ? ' or library' : ''}.`,
  'deck-needs': (params) => `It needs a deck with ${kindOf(params, 'enough')} cards.`,
  'starts-in-play': ({ card }) => `It starts with ${textOf(card)} in play.`,
  'shuffled-into-graveyard': 'Cards that reach its graveyard together lie in random order.',
  phylacteries:
    'Its noncreature artifacts are Phylacteries. Each gives its creatures +1/+0, and is cast when milled or discarded.',
  backpack: 'The Backpack holds Tools that any of you may cast, once each.',
  'deck-tokens-vanish': "The deck's tokens cease to exist when they die, are milled or are bounced.",
  'safe-opening': "The deck's worst cards are kept out of its first rounds.",
  escalation: 'Its creatures get +1/+0 late in the game, and more as it goes on.',
  'in-command-zone': ({ card }) => `It has ${textOf(card)} all game, and nothing can touch that.`,
  'opening-tokens': ({ card }) => `It starts with ${textOf(card)} tokens.`,
  reminder: ({ text }) => textOf(text),
  'triggers-in-order': UNSAID,
  warning: UNSAID,
};

/** Empty where there is nothing to say, and `undefined` for a part that nobody has given words. */
export function partWords({ part, params = {} }: PartUse): string | undefined {
  const words = Object.hasOwn(WORDS, part) ? WORDS[part] : undefined;
  return typeof words === 'function' ? words(params) : words;
}
