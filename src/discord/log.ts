import { destination, pino, type DestinationStream, type LevelWithSilent, type Logger } from 'pino';

const STANDARD_ERROR = 2;
const MOST_UNWRITTEN = 1_000_000;

/** A log on a full disk must not stop the bot, least of all while it tells a player that the disk is full. */
function standardError(): DestinationStream {
  return destination({ dest: STANDARD_ERROR, sync: true, maxLength: MOST_UNWRITTEN }).on('error', () => undefined);
}

/** discord.js's errors also carry the request, whose address holds an interaction's token and whose body holds names. */
function describe(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { name: type, message, stack, cause } = error;
  return { type, message, stack, cause: cause === undefined ? undefined : describe(cause) };
}

/** JSON lines in which the bot's token never appears, whatever is logged. */
export function createLog(level: LevelWithSilent, token: string, stream: DestinationStream = standardError()): Logger {
  const streamWrite = (line: string): string => line.replaceAll(token, '[token]');
  return pino({ level, base: undefined, serializers: { err: describe }, hooks: { streamWrite } }, stream);
}
