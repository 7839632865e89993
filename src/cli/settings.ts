import type { LevelWithSilent } from 'pino';
import { z } from 'zod';
import { DECK_SITES, type DeckSites } from '../decks/links.js';
import { Refusal } from '../model/refusal.js';
import type { HostDetails } from '../view/index.js';
import { readEnvFile } from './env-file.js';

export interface Settings {
  readonly token: string | undefined;
  readonly guildId: string | undefined;
  readonly databasePath: string;
  readonly apiUrl: string | undefined;
  /** Absent when it is `off`. */
  readonly scryfallUrl: string | undefined;
  readonly deckSites: DeckSites;
  readonly host: HostDetails;
  readonly movesPerSecond: number;
  readonly pressGuardMs: number;
  readonly logLevel: LevelWithSilent;
}

export const TOKEN_HELP =
  'DISCORD_TOKEN is not set. Create an application at https://discord.com/developers/applications, ' +
  'press Reset Token on its Bot page, and put DISCORD_TOKEN=<the token> in a file named .env.';

const LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;
const WHOLE_NUMBER = 'must be a whole number, 1 or more';
const MILLISECONDS = 'must be a whole number of milliseconds, from 0 to 10000';

/** A site's base address. `off` gives none. */
function addressOrOff(usual: string): z.ZodType<string | undefined> {
  const error = `must be off, or an http or https address such as ${usual}`;
  const address = z.url({ protocol: /^https?$/, error }).transform((url) => url.replace(/\/+$/, ''));
  return z
    .string()
    .default(usual)
    .transform((value) => (value.toLowerCase() === 'off' ? undefined : value))
    .pipe(address.optional());
}

// No message quotes the value, since a token pasted on the wrong line would end up in a log.
const variables = z.object({
  DISCORD_TOKEN: z
    .string()
    .transform((token) => token.replace(/^Bot\s+/i, ''))
    .pipe(z.string().regex(/^[!-~]+$/, "must be the token alone, as copied from your application's Bot page"))
    .optional(),
  DISCORD_GUILD_ID: z
    .string()
    .regex(/^\d{1,20}$/, "must be a server's id, all digits: turn on Developer Mode, then use Copy Server ID")
    .optional(),
  DATABASE_PATH: z
    .string()
    // Between double quotes, the \n of C:\new is a line break.
    .regex(/^[^\n\r]*$/, 'must be written without double quotes, since they change its backslashes')
    .default('data/horde.db'),
  DISCORD_API_URL: z
    .url({ protocol: /^https?$/, error: 'must be an http or https address, such as https://discord.com/api' })
    .transform((url) => url.replace(/\/+$/, ''))
    .optional(),
  SCRYFALL_API_URL: addressOrOff('https://api.scryfall.com'),
  ARCHIDEKT_URL: addressOrOff(DECK_SITES.archidekt),
  CUBECOBRA_URL: addressOrOff(DECK_SITES.cubecobra),
  HOST_CONTACT: z.string().max(200, 'must be at most 200 characters, such as an email address').optional(),
  PRIVACY_URL: z
    .url({ protocol: /^https?$/, error: 'must be an http or https address' })
    .max(300, 'must be at most 300 characters')
    // A bracket would end the link that help makes of it.
    .transform((url) => new URL(url).href.replaceAll('(', '%28').replaceAll(')', '%29'))
    .optional(),
  MOVES_PER_SECOND: z.coerce.number(WHOLE_NUMBER).int(WHOLE_NUMBER).min(1, WHOLE_NUMBER).default(20),
  PRESS_GUARD_MS: z.coerce
    .number(MILLISECONDS)
    .int(MILLISECONDS)
    .min(0, MILLISECONDS)
    .max(10_000, MILLISECONDS)
    .default(700),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LEVELS, `must be one of ${LEVELS.join(', ')}`))
    .default('info'),
});

/** The environment wins over the file, and a blank value is no value. */
export function loadSettings(environment: NodeJS.ProcessEnv = process.env, envFile = '.env'): Settings {
  const given = Object.entries({ ...readEnvFile(envFile), ...environment });
  const read = variables.safeParse(
    Object.fromEntries(given.map(([name, value]) => [name, value?.trim() || undefined])),
  );
  if (!read.success) {
    throw new Refusal(read.error.issues.map(({ path, message }) => `${path.join()} ${message}.`).join(' '));
  }
  const { data } = read;
  return {
    token: data.DISCORD_TOKEN,
    guildId: data.DISCORD_GUILD_ID,
    databasePath: data.DATABASE_PATH,
    apiUrl: data.DISCORD_API_URL,
    scryfallUrl: data.SCRYFALL_API_URL,
    deckSites: { archidekt: data.ARCHIDEKT_URL, cubecobra: data.CUBECOBRA_URL },
    host: { contact: data.HOST_CONTACT, privacyUrl: data.PRIVACY_URL },
    movesPerSecond: data.MOVES_PER_SECOND,
    pressGuardMs: data.PRESS_GUARD_MS,
    logLevel: data.LOG_LEVEL,
  };
}
