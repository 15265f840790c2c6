import { auditPage, auditTable } from '../../analyses/agreement/audit-trail.ts';
import {
  caseDifferences,
  differingCases,
  settleCase,
} from '../../analyses/agreement/differences.ts';
import { labelAgreement } from '../../analyses/agreement/label-agreement.ts';
import { mergeSample } from '../../analyses/agreement/merge.ts';
import { raterList } from '../../analyses/agreement/rater-list.ts';
import { fillSample, type SampleRequest } from '../../analyses/agreement/sample.ts';
import { spanAgreement } from '../../analyses/agreement/span-agreement.ts';
import { addRater, renameRater } from '../../project/commands/raters.ts';
import { findNamed, freeName } from '../../project/names.ts';
import { aboutOf, emptyProject } from '../../project/project.ts';
import { Refusal } from '../../refusal.ts';
import { readProjectFile, sealProject } from '../../storage/project-file.ts';
import { editorOf, openEditor } from '../open-project.ts';

export const commands = { renameRater, settleCase };

export const queries = {
  auditPage,
  auditTable,
  caseDifferences,
  differingCases,
  labelAgreement,
  raterList,
  spanAgreement,
};

export const jobs = {
  /** An encrypted sample for the rater of that name, who is added if new. */
  async drawSample(name: string, request: Omit<SampleRequest, 'rater'>, passphrase: string) {
    const editor = openEditor();
    const source = editor.project;
    const rater = findNamed(source.raters.values(), name) ?? {
      id: crypto.randomUUID(),
      name: freeName('rater', name, []),
      position: 0,
    };
    if (rater.id === aboutOf(source).rater)
      throw new Refusal('That is your own name. Give the other rater’s.');
    const sample = editorOf(emptyProject());
    const cases = sample.run(fillSample, { source, rater, ...request });
    const file = await sealProject(sample.project, passphrase);
    editor.run(addRater, rater);
    return { file, cases };
  },

  async mergeSampleFile(file: Blob, passphrase: string) {
    const { project: sample } = await readProjectFile(file, passphrase);
    return openEditor().run(mergeSample, { sample });
  },
};
