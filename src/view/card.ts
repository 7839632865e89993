import type { Ability } from '../model/ability.js';
import { isPermanentCard, type CardDef } from '../model/card.js';
import { idleAbilityReason, idleReason } from '../model/idle.js';
import { abilityMatters, goesOnMattering, mattersAsYours } from '../model/relevance.js';
import { matters, supportAsYours, supportOf, type Habits, type Support } from '../model/support.js';
import { quotedText } from './card-printed.js';
import { run } from './intents.js';
import { DISCORD } from './limits.js';
import type { Row, Screen } from './screen.js';
import { fitLines } from './text/fit.js';
import { bold, clip, safe } from './text/markdown.js';
import { present } from './text/phrases.js';
import { describeAbilities, describeCard } from './words/cards.js';

export interface FaceView {
  readonly name: string;
  readonly cost: string;
  readonly typeLine: string;
  readonly text?: string;
  readonly power?: string;
  readonly toughness?: string;
  readonly loyalty?: string;
}

export interface CardView {
  readonly card: CardDef;
  /** It is looked at as a player's card, and not as the Horde's. */
  readonly yours?: boolean;
  /** The name of the rules that `habits` are from. */
  readonly rules: string;
  readonly habits: Habits;
  /** As printed. None without a catalogue. */
  readonly faces: readonly FaceView[];
  readonly picture?: string;
  /** Plain sentences, such as how a typo was read. */
  readonly notes: readonly string[];
}

/** Their own words say that they do nothing. */
const IDLE_ANYWHERE: readonly Ability['kind'][] = ['inert', 'alternative'];

/** A longer name might not fit in a button's id. */
const LONGEST_ON_BUTTON = 50;
const PRINTED = 2000;
const WORDS = { lines: 30, characters: 2500 };

const SUPPORT: Readonly<Record<Support, string>> = {
  auto: 'The bot runs all of it, or tells you exactly what to do.',
  assisted: 'The bot knows when it happens and shows the text, and you carry part of it out.',
  manual: 'The bot does not run all of it. It is flagged in play, and you apply the rest with /horde fix.',
};

function faceText(
  { name, cost, typeLine, text = '', power, toughness = '', loyalty }: FaceView,
  faces: number,
): string {
  const facts = present([
    cost,
    typeLine,
    power !== undefined && `${power}/${toughness}`,
    loyalty && `loyalty ${loyalty}`,
  ]);
  const heading = present([faces > 1 && bold(name, 60), safe(facts.join(' · '), 120)]).join(' ');
  return [heading, ...quotedText(text, { lines: 20, characters: PRINTED / faces }, '…')].join('\n');
}

interface Verdict {
  readonly words: readonly string[];
  readonly support: Support;
  readonly headline: string;
  readonly meaning: string;
}

function asTheHordes(card: CardDef, rules: string, habits: Habits): Verdict {
  const support = supportOf(card, habits);
  const idle = card.abilities.filter((ability) => !IDLE_ANYWHERE.includes(ability.kind) && !matters(ability, habits));
  const vain = card.abilities.flatMap((ability) => {
    const why = idleAbilityReason(ability, habits, card);
    return why === undefined ? [] : [{ ability, why }];
  });
  const isUsed = (each: Ability): boolean => !idle.includes(each) && !vain.some(({ ability }) => ability === each);
  const used = { ...card, abilities: card.abilities.filter(isUsed) };
  const unused = describeAbilities(card, idle);
  const words = [
    ...describeCard(used),
    ...unused.map((line) => `Never used in ${rules}: ${line}`),
    ...vain.map(({ ability, why }) => `${describeAbilities(card, [ability]).join(' ')} (Idle: ${why}.)`),
  ];
  const reason = idleReason(card, habits);
  const meaning = present([
    reason === undefined ? SUPPORT[support] : `It is idle: ${reason}.`,
    card.rewritten && `It is rewritten in this deck, as: ${card.printed?.text ?? ''}`,
  ]);
  return { words, support, headline: `Support in ${rules}: ${support}.`, meaning: meaning.join(' ') };
}

function meaningAsYours(card: CardDef, support: Support): string {
  if (support !== 'auto') return 'The bot runs what it has read and shows the rest, which you report with the buttons.';
  if (!mattersAsYours(card))
    return 'It touches neither the Horde nor a total. Name it only if something watches for it.';
  const stays = isPermanentCard(card) && goesOnMattering(card);
  return `Name it with /horde cast, and the bot does its part${stays ? ' for as long as it is in play' : ''}.`;
}

/** What falls on the player's own cards is left out. */
function asYours(card: CardDef): Verdict {
  const support = supportAsYours(card);
  const isChoice = ({ kind }: Ability): boolean => kind === 'enchant' || kind === 'kicker';
  const abilities = card.abilities.filter((ability) => abilityMatters(ability) || isChoice(ability));
  const words = describeCard(
    { ...card, keywords: [], abilities: mattersAsYours(card) ? abilities : [] },
    undefined,
    'players',
  );
  const meaning = present([meaningAsYours(card, support), card.rewritten && 'It plays by a built-in rewrite.']).join(
    ' ',
  );
  return { words, support, headline: `Support as yours: ${support}.`, meaning };
}

function otherSide({ name, token }: CardDef, yours: boolean): Row[] {
  if (token || name.length > LONGEST_ON_BUTTON) return [];
  const intent = run('card', { name, side: yours ? 'horde' : 'players' });
  return [{ kind: 'buttons', buttons: [{ label: yours ? "As the Horde's" : 'As my card', intent }] }];
}

/** A select of the tokens that a name fits, where there are several. */
export function tokenChoice(name: string, tokens: readonly string[]): Row[] {
  if (tokens.length < 2 || Buffer.byteLength(name) > LONGEST_ON_BUTTON) return [];
  const items = tokens
    .slice(0, DISCORD.menuItems)
    .map((words, which) => ({ label: clip(words, DISCORD.itemText), intent: run('token', { name, which }) }));
  return [{ kind: 'menu', placeholder: 'Another token of this name…', items }];
}

/** One card as printed, then what the bot would do with it: as a player's, or as the Horde's under these rules. */
export function cardScreen({ card, yours = false, rules, habits, faces, picture, notes }: CardView): Screen {
  const { words, support, headline, meaning } = yours ? asYours(card) : asTheHordes(card, rules, habits);
  const told = fitLines(
    words.map((line) => safe(line)),
    WORDS,
    (shown) => `…and ${words.length - shown} more abilities.`,
  );
  const shown = faces.slice(0, 5);
  const printed = shown.map((face) => faceText(face, shown.length)).join('\n\n');
  const title = safe(card.name, 120);
  const isPrinted = printed !== '' || picture !== undefined;
  return {
    boxes: present([
      isPrinted && { title, tone: 'plain', body: printed, image: picture },
      {
        title: isPrinted ? 'What the bot would do' : title,
        tone: support === 'auto' ? 'plain' : 'question',
        body: `${told.join('\n')}\n\n${bold(headline)} ${safe(meaning)}`,
        footer: clip(notes.join(' '), 400) || undefined,
      },
    ]),
    rows: otherSide(card, yours),
  };
}
