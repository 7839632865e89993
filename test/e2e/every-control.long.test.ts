import { expect, test } from 'vitest';
import { messageOf, type Answer, type Message, type Modal } from '../../src/practice/discord/index.js';
import { RULE_SETS } from '../../src/rulesets/index.js';
import { offers, openBot, textOf, type Player } from '../support/bot.js';
import { codedDeck } from '../support/coded-deck.js';
import { catalogueOf, invented } from '../support/scryfall-catalogue.js';

type Use = (player: Player, message: Message) => Promise<Answer>;

/** Each enabled button and each option of each select, by its place, so that it can be found again on a fresh panel. */
function controlsOf({ buttons, selects }: Message): [string, Use][] {
  const presses = buttons.flatMap(({ label, disabled }, at): [string, Use][] =>
    disabled ? [] : [[label ?? '', (player, message) => player.press(message.buttons[at]!.custom_id!, message)]],
  );
  const choices = selects.flatMap(({ options }, row) =>
    options.map(({ label }, at): [string, Use] => [
      label,
      ({ actor }, message) =>
        actor.select(message, message.selects[row]!.custom_id, message.selects[row]!.options[at]!.value),
    ]),
  );
  return [...presses, ...choices];
}

/** What must be filled in, with the first choice or the example that the form shows. */
function filled({ fields }: Modal) {
  const entries = fields.flatMap(({ input }) => {
    if (input.required === false) return [];
    const example = 'options' in input ? input.options[0]!.value : 'placeholder' in input && input.placeholder;
    return [[input.custom_id, (example || '1').split(/,| or /)[0]]];
  });
  return Object.fromEntries(entries);
}

/** A refusal may say that this is the wrong moment, but never that the bot does not know its own control. */
const MISMATCH = /no such|not know|unknown|no option|no command|is missing\. Give|too long|cannot be "|did nothing/i;

async function facingAnAttack(ann: Player) {
  await ann.add('Wurm 6/6 trample deathtouch haste', 2);
  for (const kind of ['Bat 1/1 flying haste', 'Rat 1/1 haste']) await ann.add(kind);
  for (let steps = 0; steps < 30 && !offers(ann.panel, /^Take \d/); steps++) await ann.run('next');
  expect(offers(ann.panel, /^Take \d/)).toBe(true);
}

const casting = (card: string) => async (ann: Player) => {
  await ann.stack(card);
  await ann.run('next');
};

const SLINGER = invented('Slinger', {
  oracle_text:
    '{T}: This creature deals 7 damage to any target.\nWhenever another creature you control dies, you gain 7 life.',
});

const withOwnCards = (ann: Player) => ann.run('cast', { card: 'Slinger' });

const SITUATIONS: [string, string, (ann: Player) => Promise<unknown>][] = [
  ...RULE_SETS.flatMap(({ id: rules }): typeof SITUATIONS => [
    [rules, 'at the start', (ann) => ann.add('Zombie')],
    [rules, 'in combat', facingAnAttack],
  ]),
  ['classic', 'at a waiting spell', casting('Plague Wind')],
  ['classic', 'at a question', (ann) => casting('Syphon Flesh')(ann).then(() => ann.run('next'))],
  ['classic', "with the players' permanents", withOwnCards],
  ['classic', 'on hold', (ann) => ann.run('game hold').then(() => ann.run('next'))],
  ['classic', 'under an effect', (ann) => ann.run('effect', { do: 'enter-tapped' })],
  ['classic', 'once won', (ann) => ann.run('damage', { amount: '100' })],
  ['classic', 'once ended', (ann) => ann.run('game end')],
  ['classic', 'in the lobby', (ann) => ann.run('game end').then(() => ann.run('start'))],
];

test.each(SITUATIONS)('every control of %s %s works', async (rules, _, reach) => {
  const catalogue = reach === withOwnCards ? await catalogueOf([SLINGER]) : undefined;
  const { discord, player } = await openBot({ games: { catalogue } });
  async function fresh() {
    const ann = player('Ann', discord.addChannel());
    await ann.run('start', {
      rules,
      deck: codedDeck(rules, 2).name,
      players: 2,
      seed: 5,
      life: 200,
      setup_turns: rules === 'goblins' ? undefined : 1,
    });
    await reach(ann);
    return ann;
  }

  let ann = await fresh();
  const controls = controlsOf(ann.panel);
  const mismatches: string[] = [];
  for (const [label, use] of controls) {
    const answer = await use(ann, ann.panel);
    const shown = await messageOf(
      answer.kind === 'modal' ? ann.actor.submit(answer.modal, filled(answer.modal)) : answer,
    );
    if (MISMATCH.test(shown.content)) mismatches.push(`${label}: ${textOf(shown)}`);
    if (!shown.ephemeral) ann = await fresh();
    else for (const [, inner] of controlsOf(shown)) await inner(ann, shown);
  }
  expect(controls).not.toEqual([]);
  expect(mismatches).toEqual([]);
});
