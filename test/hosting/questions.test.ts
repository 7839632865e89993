import { expect, test } from 'vitest';
import schema from '../../src/store/save.schema.json' with { type: 'json' };
import { ONCE_EACH } from '../fixtures/pauses.js';
import { ROUTES } from '../fixtures/routes.js';
import { testRestarts } from './restarting.js';

interface TopicSchema {
  $ref?: string;
  anyOf?: TopicSchema[];
  properties?: { ask?: { const?: string; enum?: string[] } };
}

function asksOf({ $ref, anyOf, properties }: TopicSchema): string[] {
  if ($ref) return asksOf((schema.definitions as Record<string, object>)[$ref.replace('#/definitions/', '')]!);
  return anyOf?.flatMap(asksOf) ?? properties!.ask!.enum ?? [properties!.ask!.const!];
}

test('every kind of question that a save can hold has a route', () => {
  const asks = asksOf(schema.definitions.Topic);

  expect(asks).toContain('worded');
  expect(asks.filter((ask) => !(ask in ROUTES))).toEqual([]);
});

testRestarts(ONCE_EACH);
