import { describe, expect, test } from 'vitest';
import { messageOf, modalOf, type Message } from '../../src/practice/discord/index.js';
import { numberIn, openBot, openGame, privately, textOf, type Player } from '../support/bot.js';
import { column } from '../support/host.js';

const stepsIn = (path: string) => column(path, 'select count(*) from steps')[0];
const file = (data: string) => ({ name: 'deck.txt', data });

async function importDeck(player: Player, name: string) {
  const review = await messageOf(player.type('deck import', { name, file: file('40 Zombie\n10 Walking Corpse') }));
  return { review, save: () => messageOf(player.press(/^Save/, review)) };
}

describe('a copied button', () => {
  /** Sends every button of `source` as if it were on `carrier`. */
  async function pressAll(player: Player, source: Message, carrier: Message) {
    const forged = { ...carrier, buttons: source.buttons };
    const answers = [];
    for (const { custom_id } of source.buttons.filter(({ disabled }) => !disabled))
      answers.push(await player.press(custom_id!, forged));
    return answers;
  }

  test.each(['another channel', 'another server', 'a DM'])(
    'from %s neither shows nor changes either game',
    async (where) => {
      const { discord, databasePath, ann, player } = await openGame();
      await ann.add('Death Baron');
      const guild = where === 'another server' ? discord.addGuild() : undefined;
      const there = discord.addChannel({ guild, kind: where === 'a DM' ? 'dm' : 'text' });
      for (const one of [player('Eve', there), player('Al', there)]) {
        const help = await messageOf(one.type('help'));
        for (const answer of await pressAll(one, ann.panel, help))
          expect(await privately(answer)).toMatch(/no game|another game/);
        await (one.actor.channel.messages.length === 0 ? one.run('start') : one.tap('Join'));
      }
      expect(column(databasePath, 'select head from games')).toEqual([2, 2]);
    },
  );

  test('pressed by somebody with no seat, when none is free, changes nothing', async () => {
    const { databasePath, ann, bob, player } = await openGame();
    await bob.add('Zombie');
    const eve = player('Eve');
    for (const answer of await pressAll(eve, ann.panel, ann.panel))
      if (answer.kind !== 'modal') await privately(answer);
    expect(await privately(eve.actor.submit(await eve.open('Damage'), { amount: '7' }))).toContain('no seat');
    for (const action of ['r|game end', 'r|fix|do=set|card=life|value=1', 'r|lobby leave', 'c']) {
      const id = `1|1|2|0|${action}`;
      await privately(eve.press(id, { ...ann.panel, buttons: [{ ...ann.panel.buttons[0]!, custom_id: id }] }));
    }
    expect(stepsIn(databasePath)).toBe(2);
  });

  test("of somebody else's import saves nothing", async () => {
    const { databasePath, ann, bob } = await openBot();
    const { review } = await importDeck(ann, 'Crypt');
    for (const answer of await pressAll(bob, review, await messageOf(bob.type('help'))))
      if (answer.kind !== 'modal') await privately(answer);
    expect([column(databasePath, 'select 1 from decks'), column(databasePath, 'select 1 from deck_drafts')]).toEqual([
      [],
      [1],
    ]);
  });
});

test("one server can neither list, show, play nor delete another's deck", async () => {
  const { discord, ann, player } = await openBot();
  await (await importDeck(ann, 'Crypt')).save();
  const eve = player('Eve', discord.addChannel({ guild: discord.addGuild() }), { manageMessages: true });
  expect(await privately(eve.type('deck list'))).not.toContain('Crypt');
  expect(JSON.stringify(await eve.actor.autocomplete('horde start', {}, 'deck'))).not.toContain('Crypt');
  expect(await privately(eve.type('deck show', { name: 'Crypt' }))).toContain('cannot be');
  expect(await privately(eve.type('start', { deck: 'Crypt' }))).toContain('cannot be');
  expect(await privately(eve.type('deck delete', { name: 'Crypt' }))).toContain('no deck');
  expect(numberIn(await ann.run('start', { deck: 'Crypt', players: 4 }), 'Library')).toBe(50);
});

test.each(['@everyone <@1> <@&2>', '**x** ||y|| `z` [a](http://b)'])(
  'a player, a deck and a card named %j stay text wherever they show',
  async (name) => {
    const { discord, player } = await openBot();
    const eve = player(name);
    const seen: Message[] = [];
    discord.subscribe((change) => void ('message' in change && !change.message.loading && seen.push(change.message)));
    const list = `20 ${name} 2/2 token\n1 ${name}`;
    await messageOf(eve.type('deck import', { name, file: file(list) }));
    await (await importDeck(eve, name)).save();
    await eve.type('deck list');
    await eve.type('deck show', { name });
    await eve.run('start', { deck: name, setup_turns: 1 });
    await eve.tap(/^Begin/);
    await eve.add(`${name} 2/2`);
    await eve.run('effect', { do: 'reminder', value: name });
    await eve.tap(/^End turn/);
    await eve.press('Details');
    await modalOf(eve.press('Remove'));
    await eve.run('wipe', { how: 'destroy' });
    await eve.run('undo');
    await eve.run('game end');
    for (const command of ['game log', 'game stats']) await messageOf(eve.type(command));
    await privately(eve.type('deck delete', { name }));

    expect(seen.length).toBeGreaterThan(10);
    for (const message of seen) {
      expect(message.allowedMentions).toEqual({ parse: [] });
      // A footer is plain text in Discord, where a backslash would show.
      const formatted = { ...message, embeds: message.embeds.map((embed) => ({ ...embed, footer: undefined })) };
      expect(textOf(formatted)).not.toMatch(/@everyone|<@[&\d]|\*\*x\*|\|\|y|`z`|\[a\]\(|http:\/\//);
    }
  },
);
