import { readFileSync } from 'node:fs';
import { Ajv2020, type ErrorObject } from 'ajv/dist/2020.js';
import { z } from 'zod';
import type { Validator } from '../../src/practice/discord/index.js';
import { hasSharedData, sharedDataPath } from './shared-data.js';

const operation = z
  .object({
    requestBody: z
      .object({ content: z.record(z.string(), z.object({ schema: z.record(z.string(), z.unknown()) })) })
      .optional(),
  })
  .optional();

const description = z.object({
  paths: z.record(
    z.string(),
    z.object({ get: operation, post: operation, put: operation, patch: operation, delete: operation }),
  ),
  components: z.object({ schemas: z.record(z.string(), z.unknown()) }),
});

interface Endpoint {
  readonly method: string;
  readonly path: RegExp;
  readonly schema: Record<string, unknown> | undefined;
}

function revive(key: string, value: unknown): unknown {
  // The file asks for an integer here, but Discord documents, and takes, a string of digits.
  if (key === 'default_member_permissions') return { type: ['string', 'integer', 'null'] };
  // Each named schema is registered under its own name, so that Ajv compiles only those that a request reaches.
  if (key === '$ref' && typeof value === 'string') return value.replace('#/components/schemas/', '');
  return value;
}

function load(): { ajv: Ajv2020; endpoints: Endpoint[] } {
  const text = readFileSync(sharedDataPath('discord', 'openapi.json'), 'utf8');
  const { paths, components } = description.parse(JSON.parse(text, revive));
  const ajv = new Ajv2020({
    strict: false,
    validateSchema: false,
    validateFormats: false,
    meta: false,
    inlineRefs: false,
    code: { optimize: false },
  });
  for (const [name, schema] of Object.entries(components.schemas)) {
    if (typeof schema === 'object' && schema !== null) ajv.addSchema(schema, name);
  }
  const endpoints = Object.entries(paths).flatMap(([template, operations]) => {
    // Every parameter that ends in _id is a number, which keeps {message_id} from matching @original.
    const path = new RegExp(`^${template.replace(/\{\w+_id\}/g, '\\d+').replace(/\{\w+\}/g, '[^/]+')}$`);
    return Object.entries(operations).map(([method, one]) => ({
      method: method.toUpperCase(),
      path,
      schema: one?.requestBody?.content['application/json']?.schema,
    }));
  });
  return { ajv, endpoints };
}

/** A failed union reports every branch that it tried. The deepest complaints are from the branch that was meant. */
function likeliest(errors: readonly ErrorObject[]): string[] {
  const depth = ({ instancePath }: ErrorObject): number => instancePath.split('/').length;
  const deepest = Math.max(...errors.map(depth));
  const lines = errors
    .filter((error) => depth(error) === deepest)
    .map(({ instancePath, message }) => `OpenAPI: ${instancePath || 'body'} ${message ?? 'is invalid'}`);
  return [...new Set(lines)];
}

let loaded: ReturnType<typeof load> | undefined;

const validate: Validator = ({ method, path, body }) => {
  const { ajv, endpoints } = (loaded ??= load());
  const endpoint = endpoints.find((one) => one.method === method && one.path.test(path));
  if (!endpoint) return [`OpenAPI: there is no ${method} ${path}`];
  if (!endpoint.schema) return [];
  // Ajv keeps what it has compiled, by schema.
  const check = ajv.compile(endpoint.schema);
  return check(body) ? [] : likeliest(check.errors ?? []);
};

/** The stand-in's `validate` hook for Discord's own API description, or `undefined` without the shared data. */
export function openApiValidator(): Validator | undefined {
  if (!hasSharedData) return undefined;
  // The first answer has 3 seconds, which loading and compiling its schema could use up on a busy machine.
  validate({ method: 'POST', path: '/interactions/0/token/callback', body: {} });
  return validate;
}
