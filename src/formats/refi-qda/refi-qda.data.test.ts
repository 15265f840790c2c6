import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { dataFile } from '../../../bench/support/programs.ts';
import { orderedCases } from '../../project/order.ts';
import { demoEditor } from '../../project/testing.ts';
import { codedProject } from '../export/tagged-cases.ts';
import { readTaggedJsonl } from '../tagged-jsonl.ts';
import { writeRefiQda } from './write.ts';

function validation(project) {
  const input = unzipSync(writeRefiQda(project, 'Test', 1))['project.qde'];
  const schema = dataFile('formats/refi-qda/Project.xsd');
  const { stderr, error } = spawnSync('xmllint', ['--noout', '--schema', schema, '-'], {
    input,
    encoding: 'utf8',
  });
  return error ? 'Install xmllint (libxml2-utils on Debian).' : stderr.trim();
}

test('the demo is valid against the REFI-QDA schema', () => {
  const { project } = demoEditor();
  expect(validation(codedProject(project, orderedCases(project)))).toBe('- validates');
});

test('real tagged abstracts are valid, and so is a project with no groups', () => {
  const texts = readTaggedJsonl({
    name: 'dev.jsonl',
    bytes: readFileSync(dataFile('disease-phrases/dev.jsonl')),
  });
  const names = new Set(texts.flatMap(({ tags }) => tags.map(({ group }) => group)));
  const groups = [...names].map((name) => ({ name, definition: '', parent: '', phrases: [] }));
  expect(validation({ groups, texts })).toBe('- validates');
  expect(validation({ groups: [], texts: [{ id: 1, text: 'Fell.', tags: [] }] })).toBe(
    '- validates',
  );
});
