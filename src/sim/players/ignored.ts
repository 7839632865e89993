import type { Ability, AbilityOf, Trigger } from '../../model/ability.js';
import type { CardDef, Deck } from '../../model/card.js';
import type { Ignored } from '../../model/estimate.js';
import type { Keyword } from '../../model/keyword.js';
import { onlySelf, type Filter, type Group } from '../../model/selector.js';
import { piecesOf } from '../../model/walk.js';
import { isSilence } from './danger.js';
import { isOnPlayers, TOLD } from './reporting.js';
import { isSizing } from './statics.js';

/** What bench/precons.ts finds no deed in. */
const KINDS = [
  'planeswalkers',
  'tutors',
  'protection spells',
  'copied spells',
  'bounce and theft',
  'graveyard hate',
  'combos',
  "a card's second ability",
  "their commander's text",
];

const BLOCKING = 'limits on blocking';

const HEARD: readonly Trigger['on'][] = ['cast', 'blocks', 'gains-life', 'loses-life', ...Object.values(TOLD).flat()];

/** None of their cards has a subtype. */
function needsSubtype(filter: Filter): boolean {
  return filter.is === 'subtype' || (filter.is === 'all' && filter.filters.some(needsSubtype));
}

function reachesPlayers({ side, filter }: Group): boolean {
  return side !== 'you' && !onlySelf(filter) && filter.is !== 'attached' && !needsSubtype(filter);
}

function ofKeyword(keyword: Keyword): string | undefined {
  if (typeof keyword === 'string') return undefined;
  return keyword.is === 'ward' ? 'ward' : keyword.is === 'label' ? BLOCKING : 'protection';
}

function ofRestriction(ability: AbilityOf<'restriction'>): string | undefined {
  if (ability.rule === 'target-toll') return 'ward';
  if (ability.rule === 'no-target') return 'protection';
  if (ability.rule === 'untargetable' || ability.rule === 'cannot-lose' || ability.rule === 'open-hands')
    return undefined;
  if (ability.rule === 'attack-limit') return ability.side === 'you' ? undefined : 'limits on attacking';
  if (!('group' in ability) || !reachesPlayers(ability.group)) return undefined;
  switch (ability.rule) {
    case 'no-block':
    case 'no-block-of':
      return BLOCKING;
    case 'no-attack':
    case 'attack-tax':
    case 'must-attack':
      return 'limits on attacking';
    case 'no-untap':
    case 'untap-limit':
      return 'limits on untapping';
    case 'no-cast':
    case 'no-like-cast':
      return 'limits on casting';
    default:
      return undefined;
  }
}

function ofAbility(ability: Ability): string | undefined {
  switch (ability.kind) {
    case 'restriction':
      return ofRestriction(ability);
    case 'tax':
      return reachesPlayers(ability.group) ? 'taxes on spells' : undefined;
    case 'continuous':
      if (!reachesPlayers(ability.group)) return undefined;
      return isSizing(ability) && !ability.grant?.length ? undefined : 'static effects on their cards';
    case 'replacement':
      return 'group' in ability && ability.group && reachesPlayers(ability.group)
        ? 'static effects on their cards'
        : undefined;
    case 'triggered': {
      const { trigger } = ability;
      const watches = isOnPlayers(trigger) && (!('group' in trigger) || reachesPlayers(trigger.group));
      return watches && !HEARD.includes(trigger.on) ? 'triggers on their cards' : undefined;
    }
    case 'reminder':
      return 'text that is only shown';
    default:
      return undefined;
  }
}

/** With what it grants, and what its tokens, emblems and other face have. */
function unheeded({ keywords, abilities }: Pick<CardDef, 'keywords' | 'abilities'>): (string | undefined)[] {
  const parts = [...abilities, ...piecesOf({ abilities }).effects];
  return [
    ...keywords.map(ofKeyword),
    ...abilities.map(ofAbility),
    ...parts.flatMap((part) => {
      if ('token' in part) return unheeded(part.token);
      if ('card' in part)
        return unheeded({ ...part.card, abilities: part.card.abilities.filter((each) => !isSilence(each)) });
      if ('into' in part && part.into) return unheeded(part.into);
      return unheeded({
        keywords: ('grant' in part ? part.grant : undefined) ?? [],
        abilities: ('abilities' in part ? part.abilities : undefined) ?? [],
      });
    }),
  ];
}

const PROOFS: readonly Keyword[] = ['indestructible', 'hexproof', 'shroud'];

/** They clear what is no creature only by destroying it as a target, and never attack a planeswalker. */
function unremovable({ types, keywords }: CardDef): string | undefined {
  const stays = types.includes('planeswalker') || keywords.some((each) => PROOFS.includes(each));
  return stays && !types.includes('creature') ? 'ways to clear what the win waits for' : undefined;
}

/** They look for deathtouch only on the card that gives the instruction, and not on another that it has deal the damage. */
function hasOthersDeal({ abilities }: Pick<CardDef, 'abilities'>): boolean {
  return piecesOf({ abilities }).effects.some((effect) => {
    if (effect.do === 'emblem') return hasOthersDeal(effect.card);
    return (
      effect.do === 'damage' &&
      effect.dealer !== undefined &&
      'group' in effect.what &&
      reachesPlayers(effect.what.group)
    );
  });
}

/** What the scripted players leave out against this deck. What concerns the most cards comes first. */
export function ignoredIn({ entries }: Deck, everyPermanent = false): Ignored {
  const found = new Map<string, Set<string>>();
  const deadly = entries.some(({ card }) => card.keywords.includes('deathtouch'));
  for (const { card } of entries)
    for (const what of [
      ...unheeded(card),
      everyPermanent && unremovable(card),
      deadly && hasOthersDeal(card) && 'deathtouch on damage that a card has its creatures deal',
    ])
      if (what) found.set(what, (found.get(what) ?? new Set<string>()).add(card.name));
  const deck = [...found].map(([what, cards]) => ({ what, cards: [...cards] }));
  return { kinds: KINDS, deck: deck.sort((a, b) => b.cards.length - a.cards.length) };
}
