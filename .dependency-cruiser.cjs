/** What each folder builds on. It may also import whatever those may import. */
const BUILDS_ON = {
  'src/model': [],
  'src/threads': [],
  'src/engine': ['src/model'],
  'src/rulesets': ['src/engine'],
  'src/cards': ['src/model'],
  'src/oracle': ['src/model'],
  'src/input': ['src/oracle', 'src/engine'],
  'src/decks': ['src/cards', 'src/input'],
  'src/upgrade': ['src/input', 'src/rulesets'],
  'src/store': ['src/upgrade'],
  'src/scryfall': ['src/store', 'src/oracle'],
  'src/table': ['src/rulesets', 'src/decks', 'src/scryfall'],
  'src/view': ['src/engine'],
  'src/pictures': ['src/view', 'src/threads'],
  commands: ['src/table', 'src/view', 'src/threads'],
  'src/discord': ['commands', 'src/pictures'],
  'src/practice': [],
  'src/sim': ['src/table', 'src/threads'],
  'src/cli': ['src/discord', 'src/practice', 'src/sim'],
};

const PROJECT = '^(src|commands)/';

const inside = (folders) => `^(${folders.join('|')})/`;
const packages = (names) => `(^|/)node_modules/(${names.join('|')})/`;
const reach = (folder) => [...new Set([folder, ...BUILDS_ON[folder].flatMap(reach)])];

const direction = (folder) => ({
  name: `direction-of-${folder.replace('src/', '')}`,
  comment: `${folder} may import only from ${reach(folder).join(', ')}.`,
  from: { path: inside([folder]) },
  to: { dependencyTypes: ['local'], pathNot: [inside(reach(folder)), '^package\\.json$'] },
});

const confined = (name, names, folders) => ({
  name,
  comment: `Only ${folders.join(' and ')} may import this package.`,
  from: { pathNot: inside(folders) },
  to: { path: packages(names) },
});

const rules = [
  ...Object.keys(BUILDS_ON).map(direction),
  confined('discord-js-in-discord', ['discord\\.js'], ['src/discord']),
  confined('builders-in-discord-and-commands', ['@discordjs/builders'], ['src/discord', 'commands']),
  confined('canvas-in-pictures', ['@napi-rs/canvas'], ['src/pictures']),
  confined('sql-in-store', ['drizzle-orm', 'better-sqlite3', '@types/better-sqlite3'], ['src/store']),
  {
    name: 'decoder-off-the-main-thread',
    comment: "The decoder keeps its memory, so only the reading thread and the terminal's commands may load it.",
    from: { pathNot: '^(commands/reader/jobs|src/cli/(deck-file|rules-file|env-text))\\.ts$' },
    to: { path: '^src/decks/decode\\.ts$' },
  },
  {
    name: 'folder-not-listed',
    comment: 'Give a new folder its place in BUILDS_ON.',
    from: { path: PROJECT, pathNot: inside(Object.keys(BUILDS_ON)) },
    to: {},
  },
  {
    name: 'no-cycle',
    from: { pathNot: '^src/(model|engine)/' },
    to: { circular: true },
  },
  {
    name: 'no-value-cycle',
    comment:
      'Cards and effects, like a game and its rules, are described in terms of each other: only their types may form a cycle.',
    from: { path: '^src/(model|engine)/' },
    to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
  },
  {
    name: 'not-a-dependency',
    comment: "An installed copy has only what package.json's dependencies list. The page is bundled with its own.",
    from: { pathNot: '^src/practice/page/' },
    to: { dependencyTypes: ['npm-dev', 'npm-no-pkg', 'npm-unknown'], pathNot: packages(['@types']) },
  },
  { name: 'unresolved', from: {}, to: { couldNotResolve: true } },
];

module.exports = {
  forbidden: rules.map((rule) => ({ severity: 'error', ...rule })),
  options: {
    doNotFollow: { path: '^(?!src/|commands/)' },
    // A type-only import ties two folders together as much as any other.
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'require', 'node', 'default'] },
  },
};
