import { setTimeout as pause } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Attachment } from '../../commands/index.js';
import { withImages, type CardImages } from '../pictures/card-images.js';
import { Painter } from '../pictures/index.js';
import type { Screen } from '../view/screen.js';
import * as delivery from './delivery.js';
import type { Request } from './requests.js';

type Wanted = NonNullable<Screen['picture']>;

/** Pictures that wait for their images or for the painter. More are dropped. */
const MOST_IN_HAND = 32;
/** Long enough for a flurry of presses to be answered first, and too short to notice. */
const MOMENT_MS = 120;

/** Adds a screen's picture to the answer that has already gone. No move waits for it. */
export class Illustrator {
  private readonly painter = new Painter();
  /** For each picture on its way, the messages that have been replaced since. */
  private readonly onTheirWay = new Set<Set<string>>();
  private readonly newest = new Map<string | null, Wanted>();
  private inHand = 0;

  constructor(
    private readonly log: Logger,
    private readonly images?: CardImages,
  ) {}

  /** A picture that was meant for what this message showed must not land on what it shows next. */
  replacing(message: string): void {
    for (const replaced of this.onTheirWay) replaced.add(message);
  }

  /** Nothing when there is too much to draw, or the picture is no longer `wanted` by its turn. */
  async draw({ name, contents }: Wanted, wanted: () => boolean = () => true): Promise<Attachment | undefined> {
    if (this.inHand >= MOST_IN_HAND) return undefined;
    this.inHand++;
    try {
      const picture = (await this.images?.fill(contents())) ?? withImages(contents(), () => undefined);
      const data = await this.painter.paint(() => (wanted() ? picture : undefined));
      return data && { name: `${name}.${picture.kind === 'cards' ? 'jpg' : 'png'}`, data };
    } finally {
      this.inHand--;
    }
  }

  /**
   * It never throws. `message` is the answer's id, where that is known. It `followsUp` when it is not the interaction's
   * first answer.
   */
  async follow(request: Request, picture: Wanted, message?: string, followsUp = false): Promise<void> {
    const later = followsUp ? message : undefined;
    const replaced = new Set<string>();
    let overtaken = false;
    const wanted = (): boolean => !overtaken && (message === undefined || !replaced.has(message));
    this.onTheirWay.add(replaced);
    try {
      if (picture.fleeting) overtaken = await this.isOvertaken(request.channelId, picture);
      const file = wanted() ? await this.draw(picture, wanted) : undefined;
      if (!file || !wanted()) return;
      const landedOn = await delivery.attach(request, [file], picture.description, later);
      if (replaced.has(landedOn)) await delivery.attach(request, [], undefined, later);
    } catch (error) {
      this.log.warn({ err: error, channel: request.channelId }, 'A picture was left out');
    } finally {
      this.onTheirWay.delete(replaced);
    }
  }

  /** Whether another such picture was asked for in this channel, a moment later. */
  private async isOvertaken(channel: string | null, picture: Wanted): Promise<boolean> {
    this.newest.set(channel, picture);
    await pause(MOMENT_MS);
    return this.newest.get(channel) !== picture || !this.newest.delete(channel);
  }

  close(): void {
    this.painter.close();
    this.images?.close();
  }
}
