import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { deleteCases } from '../project/commands/cases.ts';
import { testEditor } from '../project/testing.ts';
import { readFromStore, removeFromStore, storedHead } from './browser-store.ts';
import { database } from './database.ts';
import { newIdentity } from './identity.ts';
import { withNewDataKey } from './keys.ts';
import { addTestCase, anyEdit, PASSPHRASE, quickKeys, recordsOf } from './testing.ts';
import { WorkingCopy } from './working-copy.ts';

const { keys } = await quickKeys();
const LONG = 'a'.repeat(2 ** 20);

async function begin() {
  const editor = testEditor();
  const copy = new WorkingCopy(editor.project, keys, newIdentity());
  editor.listen((changes) => copy.record(changes));
  await copy.save();
  const { id } = copy.identity;
  const stored = async () => recordsOf((await readFromStore(id, PASSPHRASE)).project);
  return { editor, copy, id, stored };
}

const chunkCount = async (id) =>
  (await database()).count('chunks', IDBKeyRange.bound([id], [id, []]));

/** Makes the store refuse chunks once it has taken `room` more. */
function fillStore(room = 0) {
  const put = Reflect.get(IDBObjectStore.prototype, 'put');
  return vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...args) {
    if (room-- > 0) return put.apply(this, args);
    throw new DOMException('Full', 'QuotaExceededError');
  });
}

afterEach(() => vi.restoreAllMocks());

test('the store follows any edits, however they fall among the saves', async () => {
  const pause = fc.constant(() => new Promise((resolve) => setTimeout(resolve)));
  await fc.assert(
    fc.asyncProperty(fc.array(fc.oneof(anyEdit, pause), { maxLength: 30 }), async (steps) => {
      const { editor, copy, stored } = await begin();
      for (const step of steps) await step(editor);
      await copy.save();
      expect(copy.isSaved).toBe(true);
      expect(await stored()).toStrictEqual(recordsOf(editor.project));
    }),
    { seed: 2, numRuns: 60 },
  );
});

test('an edit counts as saved only once the store holds it', async () => {
  const { editor, copy, id } = await begin();
  const seen = [];
  const put = vi.spyOn(IDBObjectStore.prototype, 'put');
  copy.onProgress = () => {
    const written = put.mock.calls.findLast(([value]) => value.manifest)[0];
    seen.push([copy.isSaved, written.manifest.ancestry === copy.identity.ancestry]);
    if (seen.length === 1) editor.run(addTestCase, {});
  };
  editor.run(addTestCase, {});
  expect(copy.isSaved).toBe(false);
  await new Promise((resolve) => setTimeout(resolve));
  editor.run(addTestCase, {});
  await copy.save();
  expect(seen).toEqual([
    [false, false],
    [true, true],
  ]);
  expect(put.mock.contexts.map((store) => store.transaction.durability)).not.toContain('default');
  expect((await readFromStore(id, PASSPHRASE)).project.cases.size).toBe(3);
});

test('an append writes what the edit changed, whatever the size of the project', async () => {
  const { editor, copy, id } = await begin();
  editor.run(addTestCase, { content: LONG });
  await copy.save();
  const before = await storedHead(id);
  editor.run(addTestCase, {});
  await copy.save();
  const after = await storedHead(id);
  expect(after.generation).toBe(before.generation);
  expect(after.manifest.chain.bytes - before.manifest.chain.bytes).toBeLessThan(2000);
});

test('a full store is reported, keeps its last save whole, and catches up when there is room', async () => {
  const { editor, copy, id, stored } = await begin();
  const before = await stored();
  const full = fillStore(10);
  for (let count = 0; count < 6; count++) editor.run(addTestCase, { content: LONG });
  await copy.save();
  expect([copy.isSaved, copy.problem]).toEqual([false, 'This browser’s storage is full.']);
  expect(await stored()).toEqual(before);
  expect(await chunkCount(id)).toBe(1);
  full.mockRestore();
  await copy.save();
  expect([copy.isSaved, copy.problem]).toEqual([true, null]);
  expect(await stored()).toEqual(recordsOf(editor.project));
});

function churn(editor) {
  const rater = { id: 'rater', name: 'Rater', position: 0 };
  editor.run((edit) => {
    for (let position = 0; position < 25_000; position++)
      edit.put('raters', { ...rater, position });
  });
}

test('compaction shrinks the store and keeps an edit made meanwhile', async () => {
  const { editor, copy, id, stored } = await begin();
  copy.onProgress = () => {
    copy.onProgress = () => {};
    setTimeout(() => editor.run(addTestCase, {}));
  };
  churn(editor);
  await vi.waitUntil(() => editor.project.cases.size === 1, { timeout: 30_000 });
  await copy.save();
  const { chain } = (await storedHead(id)).manifest;
  expect(chain.bytes).toBeLessThan(5000);
  expect(await chunkCount(id)).toBe(chain.chunks);
  expect(await stored()).toEqual(recordsOf(editor.project));
});

test('a compaction that finds no room loses nothing, and appends go on', async () => {
  const { editor, copy, stored } = await begin();
  copy.onProgress = () => {
    copy.onProgress = () => vi.restoreAllMocks();
    fillStore();
  };
  churn(editor);
  await copy.save();
  editor.run(addTestCase, {});
  await copy.save();
  expect([copy.isSaved, copy.problem]).toEqual([true, null]);
  expect(await stored()).toEqual(recordsOf(editor.project));
});

test('a store that was emptied is written again in full', async () => {
  const { editor, copy, id, stored } = await begin();
  await removeFromStore(id);
  editor.run(addTestCase, {});
  await copy.save();
  expect(await stored()).toEqual(recordsOf(editor.project));
});

test('a second writer cannot replace the work of the first', async () => {
  const { editor, copy, id, stored } = await begin();
  const second = await WorkingCopy.unlock(id, PASSPHRASE);
  editor.run(addTestCase, {});
  await copy.save();
  second.record([]);
  await second.save();
  expect(second.problem).toMatch('saved from another tab');
  expect(await stored()).toEqual(recordsOf(editor.project));
});

test('a new key, given during a save, leaves no chunk under the old one', async () => {
  const { editor, copy, id, stored } = await begin();
  const before = await storedHead(id);
  const next = await withNewDataKey(keys);
  editor.run(addTestCase, { content: LONG });
  await new Promise((resolve) => setTimeout(resolve));
  copy.replace(editor.project, next);
  await copy.save();
  const { generation, manifest } = await storedHead(id);
  expect(generation).not.toBe(before.generation);
  expect(await chunkCount(id)).toBe(manifest.chain.chunks);
  expect((await readFromStore(id, PASSPHRASE)).keys.header.dataKey).toBe(next.header.dataKey);
  expect(await stored()).toEqual(recordsOf(editor.project));
});

test('what a deleted case left in the store is gone after the next unlocking', async () => {
  const { editor, copy, id, stored } = await begin();
  editor.run(deleteCases, { cases: [editor.run(addTestCase, { content: 'Deleted statement' })] });
  await copy.save();
  expect((await readFromStore(id, PASSPHRASE)).holdsRemoved).toBe(true);
  await (await WorkingCopy.unlock(id, PASSPHRASE)).save();
  expect((await readFromStore(id, PASSPHRASE)).holdsRemoved).toBe(false);
  expect(JSON.stringify([...(await stored())])).not.toContain('Deleted statement');
});

test('a store that has lost a chunk is refused', async () => {
  const { editor, copy, id, stored } = await begin();
  editor.run(addTestCase, {});
  await copy.save();
  await (await database()).delete('chunks', [id, (await storedHead(id)).generation, 1]);
  await expect(stored()).rejects.toThrow('The copy in this browser is cut short');
});
