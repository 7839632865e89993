import { readFileSync } from 'node:fs';
import { createCanvas } from '@napi-rs/canvas';
import type { Interaction, InteractionReplyOptions } from 'discord.js';
import { expect, test } from 'vitest';
import { commandBox, newest, sendLine } from '../../scripts/chromium.js';
import { openShop } from '../practice/server/echo.js';
import { shows, useBrowser } from './browser.js';

const visit = useBrowser();
const LIST = { name: 'list.txt', mimeType: 'text/plain', buffer: Buffer.from('3 Pêches') };
const FRUIT = ['Fig', 'Lime', 'Plum'].map((label) => ({ label, value: label.toLowerCase() }));

/** The page, once the bot has answered a command with this message. */
async function showing(message: InteractionReplyOptions, next: (interaction: Interaction) => unknown = () => {}) {
  const { url } = await openShop((one) => (one.isChatInputCommand() ? one.reply(message) : next(one)));
  const visited = await visit(url);
  await visited.button('/shop look').click();
  await newest(visited.page).waitFor();
  return visited;
}

test('the picker leads from a slash through autocomplete and choices to a command', async () => {
  const { page } = await visit((await openShop()).url);
  const option = (name: RegExp) => page.getByRole('option', { name });
  await page.keyboard.type('/bu');
  await expect.poll(() => page.getByRole('option').count()).toBe(1);
  await page.keyboard.press('Enter');
  await option(/Red pepper/).waitFor();
  for (const key of ['ArrowDown', 'ArrowDown', 'Tab']) await page.keyboard.press(key);
  await option(/^size/).click();
  await option(/Small/).click();
  await option(/^count/).waitFor();
  await page.keyboard.press('Enter');
  await shows(newest(page), '{"item":"Red pepper","size":"s"}');
});

test('a command that cannot be sent stays in the box, with the reason', async () => {
  const { page } = await visit((await openShop()).url);
  await sendLine(page, 'buy Pear count:many');
  await shows(page.getByRole('alert'), /"count" takes a number/);
  await expect.poll(() => commandBox(page).inputValue()).toBe('buy Pear count:many');
});

test('a private reply is seen by its player alone, until it is dismissed', async () => {
  const { page, button } = await visit((await openShop()).url);
  await sendLine(page, 'look');
  await shows(newest(page), /Ann used \/shop look[^]*Only you can see this/);
  await button('Bob').click();
  await expect.poll(() => page.locator('article').count()).toBe(0);
  await button('Ann').click();
  await button('Dismiss message').click();
  expect(await page.locator('article').count()).toBe(0);
});

test('an attachment option asks for a file, and one over the limit is refused', async () => {
  const { page, button } = await visit((await openShop()).url);
  await commandBox(page).fill('list send ');
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('option', { name: /^file/ }).click(),
  ]);
  await chooser.setFiles(LIST);
  await button('Send').click();
  await shows(newest(page), '{"file":"3 Pêches"}');
  await page.locator('input[type=file]').setInputFiles({ ...LIST, buffer: Buffer.alloc(10 * 1024 * 1024 + 1) });
  await sendLine(page, 'list send');
  await shows(page.getByRole('alert'), /list\.txt is over/);
});

test('markdown is drawn, and HTML stays text wherever it is', async () => {
  const tag = '<i id=x>hi</i>';
  const description = `**bold** __under__ \`code\` \\*plain\\* [a](javascript:void) [b](https://b.example) 🧟 ${tag}\n- item`;
  const { page } = await showing({
    content: tag,
    embeds: [{ title: tag, color: 0xff, description, fields: [{ name: tag, value: tag }], footer: { text: tag } }],
    components: [{ type: 1, components: [{ type: 2, style: 1, custom_id: 'a', label: tag }] }],
  });
  const border = await page.locator('.embed').evaluate((embed) => getComputedStyle(embed).borderLeftColor);
  expect(border).toBe('rgb(0, 0, 255)');
  const text = await newest(page).innerText();
  expect(text.split(tag)).toHaveLength(8);
  expect(text).toContain(`bold under code *plain* a b 🧟 ${tag}\n• item`);
  expect(await newest(page).locator('strong, u, code, a, i').allInnerTexts()).toEqual(['bold', 'under', 'code', 'b']);
});

test('attached pictures show, one that cannot be reached leaves no trace, and a file downloads', async () => {
  const png = createCanvas(800, 200).toBuffer('image/png');
  const { page } = await showing({
    embeds: [
      { title: 'Near', image: { url: 'attachment://a.png' }, thumbnail: { url: 'attachment://a.png' } },
      { title: 'Far', image: { url: `${(await openShop()).url}gone.png` } },
    ],
    files: [
      { name: 'a.png', attachment: png },
      { name: LIST.name, attachment: LIST.buffer },
    ],
  });
  await expect.poll(() => page.locator('img:visible').count()).toBe(2);
  expect(await page.locator('.embed', { hasText: 'Far' }).locator('img:visible').count()).toBe(0);
  expect(await page.locator('main').evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByRole('link').click()]);
  expect([download.suggestedFilename(), readFileSync(await download.path())]).toEqual([LIST.name, LIST.buffer]);
});

test('a deferred answer thinks until it comes', async () => {
  let finish = () => {};
  const { url } = await openShop(async (one) => {
    if (!one.isChatInputCommand()) return;
    finish = () => void one.editReply('Ready');
    await one.deferReply();
  });
  const { page } = await visit(url);
  await sendLine(page, 'look');
  await shows(newest(page), 'Shop is thinking…');
  await expect.poll(() => (finish(), newest(page).innerText())).toMatch(/Ready$/);
});

test('selects take one option by keyboard, or several, and a disabled button is dead', async () => {
  const components = [
    { type: 3, custom_id: 'one', placeholder: 'One', options: FRUIT },
    { type: 3, custom_id: 'some', placeholder: 'Some', options: FRUIT, max_values: 2 },
    { type: 2, style: 2, custom_id: 'off', label: 'Off', disabled: true },
  ].map((control) => ({ type: 1, components: [control] }));
  const { page, button } = await showing(
    { content: 'Choose', components },
    (one) => one.isStringSelectMenu() && one.update(`Chose ${one.values.join('+')}`),
  );
  await button('One').focus();
  for (const key of ['Enter', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await shows(newest(page), 'Chose lime');
  for (const name of ['Some', 'Fig', 'Plum', 'Select']) await button(name).click();
  await shows(newest(page), 'Chose fig+plum');
  expect(await button('Off').isDisabled()).toBe(true);
});

test('a form sends its text, select and file, and stays open when a field does not fit', async () => {
  const components = [
    { type: 18, label: 'Note', component: { type: 4, style: 2, custom_id: 'note', min_length: 3 } },
    { type: 18, label: 'Fruit', component: { type: 3, custom_id: 'fruit', options: FRUIT } },
    { type: 18, label: 'Spare', component: { type: 3, custom_id: 'spare', options: FRUIT, required: false } },
    { type: 18, label: 'List', component: { type: 19, custom_id: 'list' } },
  ];
  const { page, button } = await showing(
    { content: 'Order', components: [{ type: 1, components: [{ type: 2, style: 1, custom_id: 'a', label: 'Open' }] }] },
    async (one) => {
      if (one.isButton()) return one.showModal({ custom_id: 'order', title: 'Order', components });
      if (!one.isModalSubmit()) return;
      const { fields } = one;
      const file = await (await fetch(fields.getUploadedFiles('list', true).first()!.url)).text();
      return one.reply([fields.getTextInputValue('note'), fields.getStringSelectValues('fruit'), file].join(', '));
    },
  );
  await button('Open').click();
  await page.getByLabel('Note').fill('a');
  await page.getByLabel('Fruit').selectOption('Plum');
  await page.getByLabel('List').setInputFiles(LIST);
  await button('Submit').click();
  await shows(page.getByRole('dialog'), /"Note" takes 3 to/);
  await page.getByLabel('Note').fill('a\nb');
  await button('Submit').click();
  await shows(newest(page), 'a\nb, plum, 3 Pêches');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
});

test('a select keeps its choice, and the same choice again sends nothing', async () => {
  const sent: string[] = [];
  const { button } = await showing(
    {
      content: 'Choose',
      components: [{ type: 1, components: [{ type: 3, custom_id: 'one', placeholder: 'One', options: FRUIT }] }],
    },
    (one) => one.isStringSelectMenu() && sent.push(...one.values) && one.update(`Chose ${sent.length}`),
  );
  for (const name of ['One', 'Fig', 'Fig', 'Fig', 'Fig', 'Lime']) await button(name).click();
  await expect.poll(() => sent).toEqual(['fig', 'lime']);
});

test('a form shows the first contents that were seen under its id', async () => {
  let opened = 0;
  const { page, button } = await showing(
    { content: 'Order', components: [{ type: 1, components: [{ type: 2, style: 1, custom_id: 'a', label: 'Open' }] }] },
    (one) => {
      const component = { type: 4, style: 1, custom_id: 'note', value: `Time ${++opened}` };
      return (
        one.isButton() &&
        one.showModal({ custom_id: 'order', title: 'Order', components: [{ type: 18, label: 'Note', component }] })
      );
    },
  );
  for (const name of ['Open', 'Cancel', 'Open']) await button(name).click();
  expect([await page.getByLabel('Note').inputValue(), opened]).toEqual(['Time 1', 2]);
});

test("inline fields stack on a phone, and buttons are no smaller than Discord's", async () => {
  const fields = ['Life', 'Library'].map((name) => ({ name, value: '1', inline: true }));
  const { page, button } = await showing({
    embeds: [{ fields }],
    components: [{ type: 1, components: [{ type: 2, style: 1, custom_id: 'a', label: '1' }] }],
  });
  const [first, second] = await Promise.all([0, 1].map((at) => page.locator('dt').nth(at).boundingBox()));
  expect(second!.y).toBeGreaterThan(first!.y + first!.height);
  expect(await button('1').boundingBox()).toMatchObject({ width: 60, height: 32 });
});
