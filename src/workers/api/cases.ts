import { casePage, caseProgress, chosenCases, type CaseChoice } from '../../project/case-list.ts';
import { describeProject } from '../../project/commands/about.ts';
import { deleteCases } from '../../project/commands/cases.ts';
import { labelCases, notePredictionsSeen } from '../../project/commands/labels.ts';
import type { Project } from '../../project/project.ts';

export const commands = { deleteCases, describeProject, labelCases, notePredictionsSeen };

export const queries = {
  casePage,
  caseProgress,
  chosenCaseIds: (project: Project, choice: CaseChoice) =>
    chosenCases(project, choice).map(({ id }) => id),
};

export const jobs = {};
