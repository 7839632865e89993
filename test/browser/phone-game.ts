// A seeded game, played through the real bot and watched in a page as wide as a phone.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { openHorde } from '../../commands/index.js';
import { newest, PHONE } from '../../scripts/chromium.js';
import { startBot } from '../../src/discord/index.js';
import { createLog } from '../../src/discord/log.js';
import { openRoom, servePage } from '../../src/practice/index.js';
import type { OptionValues } from '../../src/practice/discord/index.js';
import { findRuleSet } from '../../src/rulesets/index.js';
import { panelScreen } from '../../src/view/index.js';
import { codedStart } from '../support/coded-deck.js';
import { catalogueOf, invented } from '../support/scryfall-catalogue.js';

/** What the live part and its controls must fit. */
export const LIVE_HEIGHT = 640;

const MOST_MOVES = 160;

/** Permanents with buttons, watchers, a static and a long name. */
export const PERMANENTS = [
  invented('Mourner', { oracle_text: 'Whenever another creature dies, you gain 1 life.' }),
  invented('Slinger', { oracle_text: '{1}, {T}: This creature deals 1 damage to any target.' }),
  invented('Heckler of the Ninth Terrace', {
    oracle_text: 'Whenever you cast an instant or sorcery spell, this creature deals 2 damage to each opponent.',
  }),
  invented('Greeter', { oracle_text: 'Whenever another creature you control enters, you gain 1 life.' }),
  invented('Warden', { oracle_text: 'Creatures your opponents control get -1/-0.' }),
  invented('Ysolde, Keeper of Tides', {
    type_line: 'Legendary Planeswalker — Ysolde',
    oracle_text: '+1: You gain 3 life.\n−2: Destroy target tapped creature.',
    loyalty: '4',
  }),
];

export interface Seen {
  /** From the top of the live part to the bottom of the controls. */
  readonly height: number;
  readonly wrapped: readonly string[];
  readonly text: string;
}

interface Game {
  readonly rules: string;
  readonly seed: number;
  readonly cards?: readonly object[];
  readonly players?: number;
  readonly scale?: number;
}

export async function openPhoneGame(browser: Browser, { rules, seed, cards = PERMANENTS, players, scale = 1 }: Game) {
  const folder = mkdtempSync(join(tmpdir(), 'horde-'));
  const databasePath = join(folder, 'horde.db');
  const room = await openRoom('Horde');
  const { token, apiUrl } = room.discord;
  const horde = openHorde({ databasePath, catalogue: await catalogueOf(cards, databasePath) });
  const bot = await startBot({ horde, token, apiUrl, log: createLog('error', token), movesPerSecond: Infinity });
  const server = await servePage(room, { port: 0, welcome: { text: '', buttons: [] } });
  const page = await browser.newPage({ viewport: PHONE, deviceScaleFactor: scale, locale: 'en-US' });
  await page.goto(server.url);

  const random = xoroshiro128plus(seed);
  const below = (count: number) => uniformInt(random, 0, count - 1);
  const { min, max } = findRuleSet(rules)!.players;
  const seats = players ?? Math.min(max, Math.max(min, 1 + (seed % 4)));
  const anyone = () => room.players[below(Math.min(seats, room.players.length))]!;
  const type = (command: string, options: OptionValues = {}) => anyone().command(`horde ${command}`, options);
  const panel = () => room.channel.messages.at(-1)!;
  const state = () => horde.look(room.channel.id)!.view.game.state;
  const hasPicture = () => panelScreen(horde.look(room.channel.id)!.view).picture !== undefined;
  const enabled = (label: RegExp) => panel().buttons.filter((one) => !one.disabled && label.test(one.label ?? ''));
  const pressAny = (label: RegExp) => {
    const buttons = enabled(label);
    return buttons.length > 0 ? anyone().press(panel(), buttons[below(buttons.length)]!.custom_id!) : undefined;
  };

  function move() {
    const { prompt, zones, turn } = state();
    const roll = below(10);
    if (prompt.kind === 'blocks') {
      const sized = () =>
        type('block', { attacker: enabled(/^Block \w+$/)[0]?.label?.slice(6) ?? 'A', with: '3/3 lifelink' });
      return (
        (roll < 4 ? pressAny(/^(Block|Kill) \w+$| blocks /) : roll < 5 ? sized() : undefined) ?? pressAny(/^Take/)!
      );
    }
    if (prompt.kind !== 'turn') return type('next');
    const yours = zones.battlefield.filter(({ controller }) => controller !== undefined).length;
    if (yours < 3 ? roll < 9 : roll < 2)
      return type('cast', { card: (cards[below(cards.length)] as { name: string }).name });
    if (roll < 4 && turn.hordeTurns > 0) return type('damage', { amount: String(1 + below(4)) });
    return pressAny(/^Skip setup/) ?? pressAny(/^End turn/)!;
  }

  /** Waits until the page shows the panel as it now is. */
  async function see(): Promise<Seen> {
    const controls = panel().components.flatMap((row) => row.components).length;
    const { id, editedAt = 0 } = panel();
    const shown = page.locator(`article[data-id="${id}"]`);
    // A picture may have edited it since.
    await page.waitForFunction(
      ([message, since]) =>
        Number(document.querySelector<HTMLElement>(`article[data-id="${message}"]`)?.dataset.edited) >= since,
      [id, editedAt] as const,
    );
    const seen = await shown.evaluate((article) => {
      const rows = [...article.querySelectorAll('.row')];
      const live = [...article.querySelectorAll('.embed')].at(-1)!;
      return {
        height: rows.at(-1)!.getBoundingClientRect().bottom - live.getBoundingClientRect().top,
        wrapped: rows
          .filter((row) => row.getBoundingClientRect().height > 41)
          .map((row) => (row as HTMLElement).innerText),
        text: (live as HTMLElement).innerText,
        controls: article.querySelectorAll('.row > *').length,
      };
    });
    if (seen.controls !== controls) throw new Error('The page shows another panel.');
    return seen;
  }

  return {
    page,
    state,
    hasPicture,
    /** Each panel of the game, to its end. Life is doubled, so that the board has time to grow. */
    async *panels(): AsyncGenerator<Seen> {
      await type('start', {
        ...codedStart(rules),
        players: seats,
        seed,
        life: rules === 'ffa' ? 60 : 40 * Math.max(2, seats),
      });
      yield see();
      for (let moves = 0; moves < MOST_MOVES && !state().result; moves++) {
        const before = panel();
        await move();
        if (panel() !== before) yield see();
      }
      if (state().result) return;
      await type('game end');
      yield see();
    },
    /** The whole of the newest public message, once its picture has come. */
    async shoot(path: string) {
      const message = page.locator('article:not(.private)').last();
      if (hasPicture()) await message.locator('img:visible').waitFor();
      const height =
        Math.ceil((await newest(page).boundingBox())!.height + (await message.boundingBox())!.height) + 300;
      await page.setViewportSize({ ...PHONE, height });
      await message.screenshot({ path });
      await page.setViewportSize(PHONE);
    },
    async close() {
      await page.close();
      await server.close();
      await bot.stop();
      horde.close();
      await room.discord.close();
      rmSync(folder, { recursive: true });
    },
  };
}
