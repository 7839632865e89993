import { attackTotal, blockersOf, needs, stacksOf, type Stack } from '../../engine/index.js';
import type { CounteredTo } from '../../model/effect.js';
import type { Question } from '../../model/prompt.js';
import { Refusal } from '../../model/refusal.js';
import { spellsToOffer } from '../counterable.js';
import type { TableView } from '../inputs.js';
import { DISCORD } from '../limits.js';
import { attackersIn } from '../panel/threat.js';
import type { Field, Form } from '../screen.js';
import { clip } from '../text/markdown.js';
import { present } from '../text/phrases.js';
import { cardName } from '../words/names.js';
import { questionText } from '../words/questions.js';
import { choicesOf, ownSeat, select, stackChoice, target, text, yes } from './fields.js';

const COUNTERED_TO: Readonly<Record<CounteredTo, string>> = {
  graveyard: 'Its graveyard',
  exile: 'Exile',
  hand: 'Its hand',
  top: 'The top of its library',
  bottom: 'The bottom of its library',
  shuffle: 'Shuffled into its library',
};

export function damageForm({ game }: TableView): Form {
  const creatures = stacksOf(game).filter(({ traits }) => traits.creature);
  const bySource = needs(game, 'sources');
  const blocking = game.state.prompt.kind === 'turn' && blockersOf(game).length > 0;
  const hint = blocking
    ? 'Or list your attackers, like 6/6 flying, 4/4 lifelink, and the bot blocks and does the sums.'
    : bySource && 'One number for each source: 4 3 5, or 1x6 for six sources of 1.';
  return {
    title: 'Damage',
    fields: present([
      text('amount', 'How much', bySource ? '4 3 5' : '7', { required: true, ...(hint && { hint }) }),
      text('lifelink', 'Life that you gain with it', '0'),
      blocking &&
        text('blocked', 'Its blockers, and the damage that each took', 'Spirit 2; 2 Zombie 3', {
          hint: 'Leave that damage out of How much, which is 0 if nothing got through.',
        }),
      creatures.length > 0 && target(game, creatures, 'To a creature, not the Horde', false),
      select(
        'kind',
        'If not plain damage',
        choicesOf({
          'life-loss': 'Loss of life',
          drain: ['Drain', 'It loses that much life, and you gain it'],
          infect: 'Infect',
        }),
      ),
    ]),
    submit: { command: 'damage', options: {} },
  };
}

export function lifeForm(table: TableView): Form {
  const horde = [{ value: 'horde', label: 'The Horde' }];
  return {
    title: 'Life',
    fields: [
      text('change', 'Change', '+4, -2 or =30', { required: true }),
      ownSeat(table, 'Whose', horde) || select('player', 'Whose, if not yours', horde),
    ],
    submit: { command: 'life', options: {} },
  };
}

/** For the group with this ref. With none, the form asks which, and starts on the largest. */
export function blockForm({ game }: TableView, ref?: string): Form {
  const unblocked = ({ cards }: Stack): number => cards.filter(({ block }) => !block).length;
  const meant = attackersIn(stacksOf(game)).filter((each) =>
    ref === undefined ? unblocked(each) > 0 : each.ref === ref,
  );
  const [largest] = meant.toSorted((a, b) => unblocked(b) - unblocked(a));
  if (!largest) throw new Refusal('Those creatures are no longer attacking. Use the newest panel, or /horde status.');
  const choices = meant.slice(0, DISCORD.menuItems).map((stack) => stackChoice(game, stack));
  const start = choices.some(({ value }) => value === largest.ref) ? { value: largest.ref } : {};
  const tramplers = meant.map(({ traits }) => traits.keywords).filter((keywords) => keywords.includes('trample'));
  const fields = present([
    meant.length > 1 && select('attacker', 'Which', choices, { required: true, ...start }),
    text('count', 'How many are blocked', '1', meant.length > 1 ? {} : { hint: `${unblocked(largest)} unblocked.` }),
    text('killed', 'How many of those die', '0'),
    text('with', 'Or your blockers, on each', '4/4 lifelink, 1/1 deathtouch', {
      hint: 'Sizes or names. The bot then works out who dies.',
    }),
    // With no room for this, the bot asks.
    meant.length === 1 &&
      tramplers[0] &&
      (tramplers[0].includes('deathtouch')
        ? text('blockers', 'Blockers on each', '1', { hint: 'Deathtouch needs only 1 damage for each.' })
        : text('absorbed', 'Toughness in front of each', '3', { hint: 'The rest tramples over.' })),
    yes('first_strike', 'Your blockers strike first'),
  ]);
  return meant.length > 1
    ? { title: 'Block', fields, submit: { command: 'block', options: {} } }
    : {
        title: clip(`Block ${largest.label}`, DISCORD.formTitle),
        fields,
        submit: { command: 'block', options: { attacker: largest.ref } },
      };
}

export function takeForm({ game }: TableView): Form {
  if (game.state.prompt.kind !== 'blocks')
    throw new Refusal('No attack is waiting. Use the newest panel, or /horde status.');
  return {
    title: 'Take the attack',
    fields: [
      text('amount', 'Damage that you take', String(attackTotal(game)), { hint: "Leave it empty for the bot's sum." }),
      text('lifelink', 'Life that your blockers gain you', '0', {
        hint: 'Blockers that you gave by size or name are counted already.',
      }),
    ],
    submit: { command: 'take', options: {} },
    advances: true,
  };
}

export function counterForm({ game }: TableView): Form {
  const choices = spellsToOffer(game)
    .slice(0, DISCORD.menuItems)
    .map(({ ref, def }) => ({ value: ref, label: cardName(game, def) }));
  const [latest] = choices;
  if (!latest) throw new Refusal('No spell can be countered now. Undo back to it, or use Remove on a permanent.');
  return {
    title: 'Counter a spell',
    fields: [
      select('spell', 'Which', choices, { required: true, value: latest.value }),
      text('unless_pays', 'Unless it pays', '3'),
      select('to', 'Where it goes', choicesOf(COUNTERED_TO)),
      text('colors', "Your spell's colours", 'u', { hint: 'Only matters when a Horde card watches your spells.' }),
    ],
    submit: { command: 'counter', options: {} },
  };
}

function answerField({ typed, sized }: Question, hint: string): Field {
  const shared = { name: 'answer', kind: 'text', required: true, hint } as const;
  if (sized) return { ...shared, label: "Your creature's size, name or power", placeholder: '4/4 deathtouch' };
  switch (typed) {
    case 'creatures':
      return { ...shared, label: 'Creatures, one a line', placeholder: 'Serra Angel 4/4 flying', long: true };
    case 'colors':
      return { ...shared, label: 'Its colours, as letters of wubrg', placeholder: 'ub' };
    case 'number':
      return { ...shared, label: 'A whole number' };
    case undefined:
      return { ...shared, label: 'Your choice' };
  }
}

export function answerForm({ game, seats }: TableView): Form {
  const { prompt } = game.state;
  if (prompt.kind !== 'question')
    throw new Refusal('That question has been answered. Use the newest panel, or /horde status.');
  const { question } = prompt;
  return {
    title: 'Answer',
    fields: [answerField(question, clip(questionText(game, question, seats), DISCORD.itemText))],
    submit: { command: 'next', options: {} },
    advances: true,
  };
}
