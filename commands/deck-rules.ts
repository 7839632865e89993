import { refuseIfLargeRules } from '../src/decks/limits.js';
import { fetchAttachmentBytes } from '../src/decks/links.js';
import { Refusal } from '../src/model/refusal.js';
import { readDraft, readRulesFile, writeRulesFile } from '../src/rulesets/own/index.js';
import { openRules, refuseIfDeckUnknown } from '../src/table/rules/editing.js';
import { findSavedRules, rulesOnOffer, savedRules } from '../src/table/rules/offer.js';
import {
  builtInRulesMeant,
  claimRulesName,
  deleteRules,
  requireSavedRules,
  saveRules,
} from '../src/table/rules/saved.js';
import { exportedRulesScreen, newRulesForm } from '../src/view/own-rules.js';
import { command, type Context } from './core/command.js';
import { fileStem } from './core/file-names.js';
import { oneOf, option, required, text } from './core/options.js';
import type { Reply } from './core/reply.js';
import { stampOf } from './core/screens.js';
import { inTurnOf, withReader } from './reader/thread.js';
import { showRules } from './rules-forms.js';

function importRules(context: Context, typed: string, file: string): Reply {
  const name = claimRulesName(context, typed);
  const upload = context.uploads?.find(({ id }) => id === file);
  if (!upload) throw new Refusal('That file did not arrive. Attach it again.');
  refuseIfLargeRules(upload.size);
  const finish = async (): Promise<Reply> => {
    const text = await inTurnOf(context.user.id, async () => {
      const bytes = await fetchAttachmentBytes(upload.url);
      return withReader(context.catalogue, (ask) => ask('decodeRules', bytes));
    });
    const draft = readRulesFile(text, name);
    return context.store.transaction(() => {
      refuseIfDeckUnknown(context, draft);
      const news = findSavedRules(context, name)
        ? 'Replaced. Running games keep the rules that they began with.'
        : 'Imported.';
      return showRules(openRules(context, saveRules(context, name, draft).id), [news]);
    });
  };
  return { kind: 'slow', private: true, finish };
}

function asRulesFile(name: string, file: string): Reply {
  const files = [{ name: `${fileStem(name) || 'rules'}.json`, data: Buffer.from(file) }];
  return { kind: 'private', screen: exportedRulesScreen(name), stamp: stampOf(undefined), files };
}

/** A built-in one is written out whole, to show what a file may hold. */
function exportRules(context: Context, name: string): Reply {
  const builtIn = findSavedRules(context, name) ? undefined : builtInRulesMeant(name);
  if (builtIn) return asRulesFile(builtIn.id, writeRulesFile(readDraft(builtIn.sheet)));
  const record = requireSavedRules(context, name);
  return asRulesFile(record.name, context.store.ruleSets.file(record));
}

function editRules(context: Context, typed: string): Reply {
  const name = claimRulesName(context, typed);
  const record = findSavedRules(context, name);
  if (record) return showRules(openRules(context, record.id));
  return { kind: 'form', form: newRulesForm(name, rulesOnOffer(context)), stamp: stampOf(undefined) };
}

export const deckRules = command({
  name: 'deck rules',
  description: 'Make or change your own rule set',
  lasts: 'anywhere',
  options: {
    name: required(text('What it is called', ({ visit }) => savedRules(visit).map(({ name }) => name))),
    do: oneOf('edit if not given', ['edit', 'export', 'delete']),
    file: option({ type: 'attachment', description: 'An exported rule set' }, String),
  },
  run(get, context) {
    if (context.everySeat)
      throw new Refusal('The terminal keeps no rule sets. Play one with: horde play --rules-file FILE');
    const [name, verb = 'edit', file] = [get('name'), get('do'), get('file')];
    if (file !== undefined && verb !== 'edit')
      throw new Refusal(`A file is imported, so leave out do:${verb} or the file.`);
    switch (verb) {
      case 'edit':
        return file === undefined ? editRules(context, name) : importRules(context, name, file);
      case 'export':
        return exportRules(context, name);
      case 'delete': {
        const deleted = `Deleted "${deleteRules(context, name).name}". Running games keep their own copy.`;
        return { kind: 'text', text: deleted, refused: false };
      }
    }
  },
});
