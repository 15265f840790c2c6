/** The set-up and marks of a search for unusual claims, for the kept project file. */
import { demoTables } from '../../../src/analyses/anomalies/demo.ts';
import { markClaim } from '../../../src/analyses/anomalies/marks.ts';
import { saveUnusualSetup } from '../../../src/analyses/anomalies/setup.ts';
import { addLinkedTable } from '../../../src/project/commands/linked-tables.ts';
import type { Editor } from '../../../src/project/editor.ts';
import { orderedCases } from '../../../src/project/order.ts';
import { keyOf } from '../../../src/project/records/kind.ts';
import { CASES } from '../../../src/project/records/unusual.ts';

export function add(editor: Editor): void {
  const table = demoTables(10).claims;
  const id = editor.run(addLinkedTable, { name: 'claims', key: 'Member id', table });
  editor.run(saveUnusualSetup, {
    linking: {
      tables: [{ id, role: 'claims' }],
      provider: 'Provider',
      peers: 'Care',
      leftOut: ['Tax'],
    },
    budget: 2,
  });
  editor.run(markClaim, { key: keyOf(id, '1'), unusual: true, chosen: 'ranked' });
  const [first] = orderedCases(editor.project);
  editor.run(markClaim, { key: keyOf(CASES, first.id), unusual: false, chosen: 'random' });
}
