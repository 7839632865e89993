import type { Logger } from 'pino';
import { Painter } from '../pictures/index.js';
import type { Screen } from '../view/screen.js';
import * as delivery from './delivery.js';
import type { Request } from './requests.js';

/** Adds a screen's picture to the answer that has already gone. It never throws, and no move waits for it. */
export class Illustrator {
  private readonly painter = new Painter();
  /** For each picture on its way, the messages that have been replaced since. */
  private readonly onTheirWay = new Set<Set<string>>();

  constructor(private readonly log: Logger) {}

  /** A picture that was meant for what this message showed must not land on what it shows next. */
  replacing(message: string): void {
    for (const replaced of this.onTheirWay) replaced.add(message);
  }

  /** `message` is the answer's id, where that is known. It `followsUp` when it is not the interaction's first answer. */
  async follow(
    request: Request,
    picture: NonNullable<Screen['picture']>,
    message?: string,
    followsUp = false,
  ): Promise<void> {
    const later = followsUp ? message : undefined;
    const replaced = new Set<string>();
    this.onTheirWay.add(replaced);
    try {
      const data = await this.painter.paint(picture.contents);
      if (!data || (message !== undefined && replaced.has(message))) return;
      const landedOn = await delivery.attach(
        request,
        [{ name: `${picture.name}.png`, data }],
        picture.description,
        later,
      );
      if (replaced.has(landedOn)) await delivery.attach(request, [], undefined, later);
    } catch (error) {
      this.log.warn({ err: error, channel: request.channelId }, 'A picture was left out');
    } finally {
      this.onTheirWay.delete(replaced);
    }
  }

  close(): void {
    this.painter.close();
  }
}
