import type { DeckSites } from '../../src/decks/links.js';
import type { Move } from '../../src/model/move.js';
import { Objection } from '../../src/model/objection.js';
import { Refusal } from '../../src/model/refusal.js';
import type { Progress } from '../../src/scryfall/index.js';
import {
  play,
  seatMeant,
  tableToActOn,
  type Knocks,
  type Lasts,
  type Table,
  type Visit,
} from '../../src/table/index.js';
import { messageOf, type Form, type HostDetails, type Invocation } from '../../src/view/index.js';
import type { Option } from './options.js';
import type { Reply } from './reply.js';
import { shown } from './screens.js';

/** A file that came with a command, whose option holds its id. The address is Discord's own. */
export interface Upload {
  readonly id: string;
  readonly size: number;
  readonly url: string;
}

export interface Context extends Visit {
  readonly uploads?: readonly Upload[];
  readonly knocks?: Knocks;
  readonly deckSites?: DeckSites;
  /** Rejects with a `Refusal` when it fails. */
  readonly fetchCatalogue?: (onProgress: (progress: Progress) => void) => Promise<void>;
  readonly host?: HostDetails;
  /** Carries out a user's stored request to be forgotten, and resolves with whether it got to the end. */
  readonly erase?: (user: string) => Promise<boolean>;
  /** A button or a select ran it. A form counts as typed. */
  readonly pressed?: boolean;
  /** How long after an advance a press that advances or undoes is ignored. */
  readonly pressGuardMs?: number;
  /** The form that was sent, whose labels a refusal uses in place of the options' names. */
  readonly form?: Form;
}

/** Declared once, for Discord, the terminal and help. */
export interface Command {
  /** Such as `damage` or `game end`. */
  readonly name: string;
  readonly description: string;
  /** Required ones first. The terminal fills the first with text that has no name. */
  readonly options: Readonly<Record<string, Option<unknown>>>;
  /** Only controls run it, so Discord does not list it. */
  readonly hidden?: boolean;
  /**
   * How long a control or a form for it still counts once the game has moved on. With `anywhere` it belongs to no game,
   * and works from any message. Unless given, a press lasts the `moment` and a form `always`.
   */
  readonly lasts?: Lasts | 'anywhere';
  /** The same for one that `advances`. Unless given, it lasts the `prompt` on the live panel, and elsewhere the `step`. */
  readonly advancing?: Lasts;
  /** A press of it moves the game on or back, though its control is not one that `advances`. */
  readonly guarded?: boolean;
  run(context: Context, given: Invocation['options']): Reply;
}

/** Gives an option's value, read and checked. */
export type Getter<Values> = <Name extends keyof Values & string>(name: Name) => Values[Name];

interface Declaration<Values> extends Pick<
  Command,
  'name' | 'description' | 'hidden' | 'lasts' | 'advancing' | 'guarded'
> {
  readonly options: { readonly [Name in keyof Values]: Option<Values[Name]> } & Command['options'];
}

export function command<Values>(
  declared: Declaration<Values> & { readonly run: (get: Getter<Values>, context: Context) => Reply },
): Command {
  const names = Object.keys(declared.options);
  const options: { readonly [Name in keyof Values]: Option<Values[Name]> } = declared.options;
  return {
    ...declared,
    run(context, given) {
      const unknown = Object.keys(given).find((name) => !names.includes(name));
      if (unknown !== undefined)
        throw new Refusal(
          `/horde ${declared.name} has no option "${unknown}". It takes: ${names.join(', ') || 'none'}.`,
        );
      const called = (name: string): string => {
        const label = context.form?.fields.find((field) => field.name === name)?.label;
        return label === undefined ? name : `"${label}"`;
      };
      // A bad value is refused even where this use of the command would not read it.
      for (const name of names) declared.options[name]?.read(given[name], called(name));
      return declared.run((name) => options[name].read(given[name], called(name)), context);
    },
  };
}

export interface Acting {
  readonly table: Table;
  /** The seat that was named, else the caller's own. */
  readonly seat: (named: string | undefined) => number | undefined;
}

/** The caller's seat, where it matters which player controls a card: where each has their own life. */
export function takerOf({ table, seat }: Acting): number | undefined {
  return table.game.rules.life.shared ? undefined : seat(undefined);
}

/** Seats the caller, makes the move and shows the panel. */
export function makeMove(context: Context, moveOf: (acting: Acting) => Move): Reply {
  const table = tableToActOn(context);
  try {
    return shown(context, play(context, table, moveOf({ table, seat: (named) => seatMeant(context, table, named) })));
  } catch (error) {
    // Only here are the players' names known.
    if (!(error instanceof Objection)) throw error;
    throw new Refusal(
      messageOf(
        error,
        table.seats.map((player) => player?.name),
      ),
    );
  }
}

/** A command that is always one move. */
export function moveCommand<Values>({
  move,
  ...declared
}: Declaration<Values> & { readonly move: (get: Getter<Values>, acting: Acting, context: Context) => Move }): Command {
  return command<Values>({
    ...declared,
    run: (get, context) => makeMove(context, (acting) => move(get, acting, context)),
  });
}
