import { casesTable, featureTable, tagsTable } from '../../formats/export/project-tables.ts';
import { codedProject, taggedCases } from '../../formats/export/tagged-cases.ts';
import { writeTable, type TableFormat } from '../../formats/export/write-table.ts';
import { writeRefiQda } from '../../formats/refi-qda/write.ts';
import { writeTaggedJsonl } from '../../formats/tagged-jsonl.ts';
import { chosenCases, type CaseChoice } from '../../project/case-list.ts';
import { aboutOf, type Project } from '../../project/project.ts';

const TABLES = { cases: casesTable, tags: tagsTable, features: featureTable };

export const commands = {};

export const queries = {
  tableFile: (
    project: Project,
    {
      table,
      format,
      choice,
    }: { table: keyof typeof TABLES; format: TableFormat; choice: CaseChoice },
  ) => writeTable(TABLES[table](project, chosenCases(project, choice)), format),
  jsonlFile: (project: Project, choice: CaseChoice) =>
    new Blob(
      taggedCases(project, chosenCases(project, choice)).map((text) => writeTaggedJsonl([text])),
    ),
  refiQdaFile: (project: Project, choice: CaseChoice) =>
    writeRefiQda(
      codedProject(project, chosenCases(project, choice)),
      aboutOf(project).name,
      Date.now() % 2 ** 31,
    ),
};

export const jobs = { writeTable };
