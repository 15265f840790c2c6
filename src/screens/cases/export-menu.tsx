import { Download } from 'lucide-react';
import type { CaseChoice } from '../../project/case-list.ts';
import { exportFile, tableFormats, type ExportFormat } from '../../state/export.ts';
import { ask } from '../../state/project.ts';
import { Button } from '../../ui/button.tsx';
import { Menu, type MenuItem } from '../../ui/menu.tsx';
import { counted } from '../../wording.ts';

/** Exports the ticked cases, or with none ticked, all that the filter shows. */
export function ExportMenu({ choice, count }: { choice: CaseChoice; count: number }) {
  const item = (label: string, holds: string, formats: ExportFormat[]): MenuItem => ({
    label: `${label}…`,
    onSelect: () =>
      exportFile({
        title: `Export ${counted(count, 'case')}: ${label.toLowerCase()}`,
        holds,
        formats,
      }),
  });
  const spreadsheet = (table: 'cases' | 'tags' | 'features') =>
    tableFormats(table, (format) => ask('tableFile', { table, format, choice }));

  const items = [
    item(
      'Cases',
      'each case’s text, labels, fields and your notes, but not its tags',
      spreadsheet('cases'),
    ),
    item('Tags', 'every rater’s tagged phrases, with their groups and places', spreadsheet('tags')),
    item(
      'Feature table',
      'each case’s id, labels, phrase counts per group and any confirmed codes',
      spreadsheet('features'),
    ),
    item('Tagged text', 'each case’s text, tags, labels, fields and your notes', [
      {
        label: 'JSONL, for doccano and Claimbench',
        fileName: 'tagged-cases.jsonl',
        limits:
          'JSONL carries the settled tags and labels. It cannot carry each rater’s own, or the groups’ definitions and nesting.',
        make: () => ask('jsonlFile', choice),
      },
      {
        label: 'REFI-QDA, for NVivo, ATLAS.ti, MAXQDA and QualCoder',
        fileName: 'tagged-cases.qdpx',
        limits:
          'REFI-QDA carries the groups and the settled tags, with labels and fields as variables. It cannot carry each rater’s own answers, or the definitions of classes.',
        make: () => ask('refiQdaFile', choice),
      },
    ]),
  ];
  return <Menu button={<Button icon={Download}>Export</Button>} items={items} />;
}
