import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { answersFor } from '../analyses/review/testing.ts';
import { KIND_NAMES } from '../project/schema.ts';
import { fieldReader, textOf } from '../project/case-values.ts';
import { deleteCases } from '../project/commands/cases.ts';
import { FORMAT_VERSION } from '../project/migrations.ts';
import { aboutOf } from '../project/project.ts';
import { withoutStrayCells } from '../project/stray-cells.ts';
import { testEditor } from '../project/testing.ts';
import { newIdentity } from './identity.ts';
import { readFileFront, readProjectFile, sealProject, writeProjectFile } from './project-file.ts';
import { addTestCase, anyEdit, PASSPHRASE, quickKeys, recordsOf } from './testing.ts';

const { keys, recoveryKey } = await quickKeys();
const bytesOf = async (blob) => Buffer.from(await blob.arrayBuffer());
const write = async (project) => bytesOf(await writeProjectFile(project, keys, newIdentity()));
const open = (bytes, secret = PASSPHRASE) => readProjectFile(new Blob([bytes]), secret);

function projectWith(...contents) {
  const editor = testEditor();
  for (const content of contents) editor.run(addTestCase, { content });
  return editor.project;
}

async function partsOf(bytes) {
  const parts = [bytes.subarray(0, (await readFileFront(new Blob([bytes]))).bytes.length)];
  for (let at = parts[0].length; at < bytes.length; at += parts.at(-1).length)
    parts.push(bytes.subarray(at, at + 4 + bytes.readUInt32LE(at)));
  return parts;
}

test('a project comes back exactly after any edits', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(anyEdit, { maxLength: 25 }), async (edits) => {
      const editor = testEditor();
      for (const edit of edits) edit(editor);
      const { project } = await open(await write(editor.project));
      for (const chunk of withoutStrayCells(editor.project))
        editor.project.chunks.write(chunk.id, chunk);
      expect(recordsOf(project)).toStrictEqual(recordsOf(editor.project));
    }),
    { seed: 5, numRuns: 100 },
  );
});

test('a file holds the project as it was when writing began', async () => {
  const editor = testEditor();
  const writing = write(editor.project);
  editor.run(addTestCase, {});
  expect((await open(await writing)).project.cases.size).toBe(0);
});

test('nothing readable is in a file, and nothing of a deleted case is behind its encryption', async () => {
  const editor = testEditor();
  editor.run(addTestCase, { content: 'Kept statement' });
  editor.run(deleteCases, { cases: [editor.run(addTestCase, { content: 'Deleted statement' })] });
  const bytes = await write(editor.project);
  expect(bytes.toString('latin1')).not.toMatch(/statement|First rater/);
  const inside = JSON.stringify([...recordsOf((await open(bytes)).project)]);
  expect(inside).toContain('Kept statement');
  expect(inside).not.toContain('Deleted statement');
});

describe('unlocking', async () => {
  const bytes = await write(projectWith('Fell'));

  test.each([
    ['the passphrase with its letters decomposed', PASSPHRASE.normalize('NFD')],
    ['the recovery key', recoveryKey],
    [
      'the recovery key as copied by hand',
      recoveryKey.toLowerCase().replaceAll('-', ' ').replaceAll('0', 'o').replaceAll('1', 'l'),
    ],
  ])('takes %s', async (_, secret) => {
    expect((await open(bytes, secret)).project.cases.size).toBe(1);
  });

  test('says which secret is wrong', async () => {
    await expect(open(bytes, PASSPHRASE.toUpperCase())).rejects.toThrow('passphrase is wrong');
    const other = (await quickKeys()).recoveryKey;
    await expect(open(bytes, other)).rejects.toThrow('recovery key is wrong');
  });

  test('a sealed project has its own id and a fully stretched passphrase', async () => {
    const sealed = await sealProject(projectWith('Fell'), 'for the second rater');
    const { header, manifest } = await readFileFront(sealed);
    expect(header.passphrase.rounds).toBe(2_000_000);
    expect(manifest.id).not.toBe((await open(bytes)).manifest.id);
    expect((await readProjectFile(sealed, 'for the second rater')).project.cases.size).toBe(1);
    await expect(sealProject(projectWith(), 'short')).rejects.toThrow('at least 12 characters');
  });
});

describe('a bad file is refused with the reason', async () => {
  const bytes = await write(projectWith('Fell'));
  const large = projectWith(...['a', 'b', 'c'].map((letter) => letter.repeat(2 ** 20)));

  test('cut short anywhere', async () => {
    for (let length = 0; length < bytes.length; length += length < 24 ? 1 : 7)
      await expect(open(bytes.subarray(0, length))).rejects.toThrow('is cut short');
  });

  test('with one bit altered anywhere, and never as a wrong passphrase', async () => {
    for (let at = 0; at < bytes.length; at += at < 24 ? 1 : 7) {
      const altered = Buffer.from(bytes);
      altered[at] ^= 1 << (at % 8);
      await expect(open(altered)).rejects.toMatchObject({
        name: 'Refusal',
        message: expect.stringMatching(at < 20 ? /^This file/ : /altered or damaged/),
      });
    }
  });

  test('with bytes added', async () => {
    await expect(open(Buffer.concat([bytes, Buffer.of(0)]))).rejects.toThrow('longer than');
  });

  test('with its manifest edited and the checksum made to fit', async () => {
    const [front, ...chunks] = await partsOf(Buffer.from(bytes));
    front.write('99', front.indexOf('"idleMinutes":') + 14);
    const checksum = createHash('sha256').update(front.subarray(0, -32)).digest();
    checksum.copy(front, front.length - 32);
    await expect(open(Buffer.concat([front, ...chunks]))).rejects.toThrow('its manifest is not');
  });

  test('with two chunks swapped', async () => {
    const [front, first, second, third, ...rest] = await partsOf(await write(large));
    await expect(open(Buffer.concat([front, first, third, second, ...rest]))).rejects.toThrow(
      'part 2 of',
    );
  });

  test('with the chunks of another save under the same key', async () => {
    const [front] = await partsOf(bytes);
    const [, ...chunks] = await partsOf(await write(projectWith('Fall')));
    await expect(open(Buffer.concat([front, ...chunks]))).rejects.toThrow('from another save');
  });

  test('from a newer version', async () => {
    const newer = Buffer.from(bytes);
    newer.writeUInt32LE(FORMAT_VERSION + 1, 12);
    await expect(open(newer)).rejects.toThrow('newer version of Claimbench');
  });

  test('of another kind', async () => {
    await expect(open('id,text\n1,Fell')).rejects.toThrow('not a Claimbench project');
  });

  test('with a record that breaks its schema, which no edit can write', async () => {
    const editor = testEditor();
    const broken = { id: 'a', name: 7, position: 0 };
    expect(() => editor.run((edit) => edit.put('raters', broken))).toThrow('taken back');
    expect(editor.project.raters.get('a')).toBeUndefined();
    editor.project.raters.write('a', broken);
    await expect(open(await write(editor.project))).rejects.toThrow('raters has a wrong “name”');
  });
});

describe('kept files', () => {
  const folder = new URL('fixtures/', import.meta.url);
  const names = readdirSync(folder).filter((name) => name.endsWith('.claimbench'));

  test('there is one of the present version', () => {
    expect(names).toContain(`version-${FORMAT_VERSION}.claimbench`);
  });

  test('the present one has a record of every kind', () => {
    const { records } = JSON.parse(readFileSync(new URL(`version-${FORMAT_VERSION}.json`, folder)));
    expect(KIND_NAMES.filter((kind) => !records[kind])).toEqual([]);
  });

  test.each(names)('the models in %s still give their stored answers', async (name) => {
    const kept = JSON.parse(readFileSync(new URL(name.replace('claimbench', 'json'), folder)));
    const { project } = await open(readFileSync(new URL(name, folder)), kept.passphrase);
    for (const { case: id, model, probabilities } of project.predictions.values()) {
      const [answer] = answersFor({ project }, model, [id]);
      expect([...answer.probabilities]).toEqual(
        probabilities.map((value) => expect.closeTo(value, 9)),
      );
    }
    expect(project.predictions.size).toBeGreaterThan(0);
  });

  test.each(names)('%s opens, with all that was put in it', async (name) => {
    const kept = JSON.parse(readFileSync(new URL(name.replace('claimbench', 'json'), folder)));
    const bytes = readFileSync(new URL(name, folder));
    const { project } = await open(bytes, kept.passphrase);
    expect(recordsOf((await open(bytes, kept.recoveryKey)).project)).toEqual(recordsOf(project));
    for (const [kind, count] of Object.entries(kept.records))
      expect([kind, project[kind].size]).toEqual([kind, count]);
    expect(aboutOf(project).name).toBe('Kept example');
    const [record] = project.cases.by('name', '0071');
    expect(textOf(project, record)).toBe('😟 Päätös viivästyi.\r\nFell on the ward.');
    expect(project.tags.by('case', record.id)).toMatchObject([{ start: 10, quote: 'viivästyi' }]);
    const [age] = project.fields.values();
    expect([...project.cases.values()].slice(0, 2).map(fieldReader(project, age.id))).toEqual([
      20.5,
      null,
    ]);
  });
});
