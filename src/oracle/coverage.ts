import type { Ability } from '../model/ability.js';
import { matters, supportOf, type Habits, type Support } from '../model/support.js';
import { allEffects } from '../model/walk.js';
import { compileCard } from './card.js';
import { linesOf } from './lines.js';
import { untokenize } from './parsing/tokenize.js';
import type { PrintedCard } from './printed.js';

/** Numbers of cards. */
export type Shares = Record<Support | 'total', number>;

export interface Coverage {
  readonly all: Shares;
  readonly creatures: Shares;
  /** The commonest text that the bot does not run, with `~` for the card and N for any number. */
  readonly unread: readonly { readonly text: string; readonly count: number }[];
}

function unrun(ability: Ability): string[] {
  if (ability.kind === 'unread') return [ability.text];
  return 'effects' in ability
    ? allEffects(ability.effects).flatMap((effect) => (effect.do === 'assist' ? [effect.text] : []))
    : [];
}

/** Tokens, and things with no card type such as emblems and planes, are left out. */
export function coverage(cards: Iterable<PrintedCard>, habits: Habits, most = 20): Coverage {
  const none = (): Shares => ({ total: 0, auto: 0, assisted: 0, manual: 0 });
  const [all, creatures] = [none(), none()];
  const counts = new Map<string, number>();
  for (const printed of cards) {
    const card = compileCard(printed);
    if (card.token || card.types.length === 0) continue;
    const support = supportOf(card, habits);
    for (const shares of card.types.includes('creature') ? [all, creatures] : [all]) {
      shares.total++;
      shares[support]++;
    }
    const texts = card.abilities.filter((ability) => matters(ability, habits)).flatMap(unrun);
    for (const { tokens } of [...new Set(texts)].flatMap((text) => linesOf(text, card))) {
      const text = untokenize(tokens).replace(/\d+/g, 'N');
      counts.set(text, (counts.get(text) ?? 0) + 1);
    }
  }
  const unread = [...counts].sort(([, a], [, b]) => b - a).slice(0, most);
  return { all, creatures, unread: unread.map(([text, count]) => ({ text, count })) };
}
