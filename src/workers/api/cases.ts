import { describeProject } from '../../project/commands/about.ts';
import { deleteCases } from '../../project/commands/cases.ts';
import { labelCases, notePredictionsSeen } from '../../project/commands/labels.ts';

export const commands = { deleteCases, describeProject, labelCases, notePredictionsSeen };

export const queries = {};

export const jobs = {};
