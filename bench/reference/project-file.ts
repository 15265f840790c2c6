/**
 * Writes the kept project file of the present format version, which later releases must still open.
 * Run it once for each new version: `npx tsx bench/reference/project-file.ts`.
 */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runnerImport } from 'vite';
import { settleCase } from '../../src/analyses/agreement/differences.ts';
import { mergeSample } from '../../src/analyses/agreement/merge.ts';
import { fillSample } from '../../src/analyses/agreement/sample.ts';
import type * as Analyses from './kept/analyses.ts';
import { importCodebook } from '../../src/project/commands/import-codebook.ts';
import { removeGroup } from '../../src/project/commands/reorganise.ts';
import { orderedCases, orderedGroups } from '../../src/project/order.ts';
import { beginProject } from '../../src/project/commands/about.ts';
import { putCase, putChunks } from '../../src/project/commands/cases.ts';
import { labelCases, notePredictionsSeen } from '../../src/project/commands/labels.ts';
import { addStarterCodebook } from '../../src/project/commands/starter.ts';
import { markCase, putTag, rejectSuggestion } from '../../src/project/commands/tags.ts';
import type { Edit } from '../../src/project/edit.ts';
import { FORMAT_VERSION } from '../../src/project/migrations.ts';
import { emptyProject } from '../../src/project/project.ts';
import { KIND_NAMES } from '../../src/project/schema.ts';
import { newIdentity } from '../../src/storage/identity.ts';
import { newKeys } from '../../src/storage/keys.ts';
import { writeProjectFile } from '../../src/storage/project-file.ts';
import { editorOf } from '../../src/workers/open-project.ts';
import { ROOT } from '../support/programs.ts';

const CASES = 60;
const LABELLED = 40;
const PASSPHRASE = 'kept example passphrase';

function addExample(edit: Edit): void {
  beginProject(edit, { name: 'Kept example', language: 'fi', raterName: 'Rater 1' });
  const starter = addStarterCodebook(edit, { language: 'fi' });
  const groups = Object.values(starter.groups);
  const set = Object.values(starter.sets).at(-1)!;
  const classes = Object.values(set.classes);
  const age = edit.add('fields', { name: 'Age', type: 'number', position: 0 });
  const values = new Float64Array(CASES).map((_, row) => (row === 1 ? NaN : row + 20.5));
  const cellsOf = putChunks(edit, [{ type: 'number', name: age.id, values }], CASES);

  for (let position = 0; position < CASES; position++) {
    const record = putCase(edit, {
      name: `00${71 + position}`,
      position,
      date: '2016-01-01',
      content: `😟 Päätös viivästyi.\r\nFell on the ward.${' Again.'.repeat(position)}`,
      cells: cellsOf(position),
    });
    const cases = [record.id];
    putTag(edit, record, { start: 10, end: 19, group: groups[position % 2], origin: 'typed' });
    if (position < LABELLED) labelCases(edit, { cases, set: set.id, class: classes[position % 2] });
    if (position > 0) continue;
    notePredictionsSeen(edit, { cases, set: set.id });
    rejectSuggestion(edit, { case: record.id, text: record.text!, start: 22, end: 26 });
    markCase(edit, { case: record.id, status: 'unsure', note: 'Ask a colleague.' });
  }
}

const editor = editorOf(emptyProject());
editor.run(addExample, undefined);
const { project } = editor;
editor.run(removeGroup, { id: orderedGroups(project).at(-1)!.id, into: null });
editor.run(importCodebook, {
  groups: [{ name: 'Kaatuminen', definition: '', parent: '', phrases: ['kaatui'] }],
});

const [first] = orderedCases(project);
const [label] = project.labels.by('case', first.id);
const sample = editorOf(emptyProject());
const rater = { id: 'second', name: 'Rater 2', position: 1 };
sample.run(fillSample, { source: project, rater, size: CASES, among: 'all', withFields: false });
sample.run(markCase, { case: first.id, status: 'done' });
editor.run(mergeSample, { sample: sample.project });
editor.run(settleCase, {
  case: first.id,
  text: first.text,
  classes: { [label.set]: label.class },
  versions: { 10: label.rater },
});

// Learners are found through Vite, so this part runs in it.
const analyses = await runnerImport<typeof Analyses>(
  join(ROOT, 'bench/reference/kept/analyses.ts'),
);
await analyses.module.addAnalyses(editor, label.set);

const { keys, recoveryKey } = await newKeys(PASSPHRASE);
const file = await writeProjectFile(project, keys, newIdentity());
const records = Object.fromEntries(KIND_NAMES.map((kind) => [kind, project[kind].size]));
const path = join(ROOT, `src/storage/fixtures/version-${FORMAT_VERSION}`);
writeFileSync(`${path}.claimbench`, new Uint8Array(await file.arrayBuffer()));
writeFileSync(
  `${path}.json`,
  `${JSON.stringify({ passphrase: PASSPHRASE, recoveryKey, records }, null, 2)}\n`,
);
console.log(`Kinds with no record: ${KIND_NAMES.filter((kind) => !records[kind]).join(', ')}`);
