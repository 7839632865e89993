import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../support/channel.js';

test('the saves’ JSON schema matches the model: if not, run `npm run schema`', () => {
  const out = join(temporaryFolder(), 'schema.json');
  execFileSync('npm', ['run', '--silent', 'schema', '--', '--out', out]);
  expect(readFileSync('src/store/save.schema.json', 'utf8') === readFileSync(out, 'utf8')).toBe(true);
});

test('the migrations match the tables: if not, run `npm run db:generate`', () => {
  const copy = temporaryFolder();
  for (const path of ['migrations', 'drizzle.config.ts', 'src/store/schema.ts'])
    cpSync(path, join(copy, path), { recursive: true });
  symlinkSync(resolve('node_modules'), join(copy, 'node_modules'));
  const said = execFileSync(resolve('node_modules/.bin/drizzle-kit'), ['generate'], { cwd: copy, encoding: 'utf8' });
  expect(said).toContain('No schema changes');
  expect(readdirSync(join(copy, 'migrations'))).toEqual(readdirSync('migrations'));
});
