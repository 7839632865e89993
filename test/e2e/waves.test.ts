import { ButtonStyle } from 'discord-api-types/v10';
import { expect, test } from 'vitest';
import { numberIn, offers, openBot, privately, publicly, textOf, type Player } from '../support/bot.js';
import { sharedCatalogue } from '../support/scryfall-catalogue.js';
import { hasSharedData } from '../support/shared-data.js';

const MOST_TAPS = 200;

const isOver = ({ panel }: Player) => /^You (win|lose)/m.test(textOf(panel));

/** Presses End turn, Resolve, Take, or the default answer to a question. */
function carryOn(player: Player) {
  const { panel } = player;
  const answers = panel.selects.find(({ placeholder }) => placeholder?.startsWith('Choose an answer'));
  if (answers) return publicly(player.actor.select(panel, answers.custom_id, answers.options[0]!.value));
  return player.tap(
    panel.buttons.find(({ style }) => style === ButtonStyle.Primary || style === ButtonStyle.Danger)!.custom_id!,
  );
}

test('with no catalogue, waves says what its deck needs, and plays with the deck that it suggests', async () => {
  const { ann } = await openBot();
  expect(await privately(ann.type('start', { rules: 'waves', players: 2 }))).toMatch(
    /"waves" needs the card catalogue.*horde cards sync.*such as zombies/,
  );
  expect(numberIn(await ann.run('start', { rules: 'waves', players: 2, deck: 'zombies' }), 'Life')).toBe(85);
});

test.skipIf(!hasSharedData)(
  'a game of waves is won, from the lobby to the last permanent',
  async () => {
    const { ann, bob } = await openBot({ games: { catalogue: await sharedCatalogue() } });
    await ann.run('start', { rules: 'waves', seed: 3, house: 'bosses-return, snake' });
    await bob.tap('Join');
    await ann.tap(/^Begin/);
    expect([numberIn(ann.panel, 'Life'), numberIn(ann.panel, 'Library')]).toEqual([85, 300]);
    expect(textOf(await ann.run('cast', { card: 'Moat' }))).toContain('Moat cannot keep the Horde from attacking');

    let attacks = 0;
    for (let taps = 0; taps < MOST_TAPS && !isOver(ann); taps++) {
      if (offers(ann.panel, /^Take/)) attacks++;
      if (offers(ann.panel, /^End turn/) && offers(ann.panel, /^Wipe$/))
        await bob.run('wipe', { how: 'exile', what: 'nonland' });
      if (offers(ann.panel, /^End turn/)) await bob.run('damage', { amount: '40' });
      if (!isOver(ann)) await carryOn(ann);
    }
    expect(textOf(ann.panel)).toMatch(/^You win[^]*last permanent is gone/m);
    expect(attacks).toBeGreaterThan(1);
    expect(numberIn(ann.panel, 'Life')).toBeLessThan(85);
  },
  120_000,
);
