/** Keeps the browser's encrypted copy of one project up to date. */
import { FORMAT_VERSION } from '../project/migrations.ts';
import type { Change, Project } from '../project/project.ts';
import { KIND_NAMES } from '../project/schema.ts';
import { withoutStrayCells } from '../project/stray-cells.ts';
import { isRefusal } from '../refusal.ts';
import { editsIn } from './ancestry.ts';
import { HeadMoved, readFromStore, sweep, writeToStore } from './browser-store.ts';
import { randomId } from './bytes.ts';
import { CHUNK_BYTES, isOfCaseText } from './chunks.ts';
import type { Head } from './database.ts';
import { countEntries, entriesOf, snapshotOf } from './entries.ts';
import type { Identity } from './identity.ts';
import type { Keys } from './keys.ts';

/** Past either allowance, reopening would be noticeably slower than after a rewrite. */
const SPARE_CHUNKS = 2000;
const SPARE_ENTRIES = 20_000;

function describeFailure(error: unknown): string {
  if (isRefusal(error)) return error.message;
  const { name, message } = error as Error;
  return name === 'QuotaExceededError'
    ? 'This browser’s storage is full.'
    : `This browser’s storage is unavailable (${message.replace(/\.$/, '')}).`;
}

export class WorkingCopy {
  project: Project;
  keys: Keys;
  identity: Identity;
  /** Why the last save failed, until one succeeds. */
  problem: string | null = null;
  /** Called whenever `isSaved` or `problem` may have changed by itself. */
  onProgress = () => {};

  readonly #sitting = randomId();
  #pending: Change[][] = [];
  /** The save that the next append continues. Without one, the next save writes everything. */
  #head: Head | undefined;
  /** Rises when the stored copy is given up, so that a save under way is not continued. */
  #restarts = 0;
  #storedEntries = 0;
  #holdsRemoved = false;
  #mayCompact = true;
  #saving: Promise<void> | undefined;
  #savedEdits = -1;

  constructor(project: Project, keys: Keys, identity: Identity) {
    this.project = project;
    this.keys = keys;
    this.identity = identity;
  }

  static async unlock(id: string, secret: string): Promise<WorkingCopy> {
    const { project, keys, head, version, entries, holdsRemoved } = await readFromStore(id, secret);
    const copy = new WorkingCopy(project, keys, head.manifest);
    copy.#head = version === FORMAT_VERSION ? head : undefined;
    copy.#savedEdits = copy.edits;
    copy.#storedEntries = entries;
    copy.#holdsRemoved = holdsRemoved;
    await sweep(id).catch(() => {});
    copy.dropRemovedCases();
    return copy;
  }

  get edits(): number {
    return editsIn(this.identity.ancestry);
  }

  /** Every edit so far is on the disk. */
  get isSaved(): boolean {
    return this.#savedEdits === this.edits;
  }

  /** Counts one edit, and starts to save it. */
  record(changes: Change[], settings?: Pick<Identity, 'idleMinutes'>): void {
    const edits = (this.identity.ancestry[this.#sitting] ?? 0) + 1;
    const ancestry = { ...this.identity.ancestry, [this.#sitting]: edits };
    this.identity = { ...this.identity, ...settings, ancestry };
    this.#pending.push(changes);
    this.#holdsRemoved ||= changes.some(({ kind, after }) => !after && isOfCaseText(kind));
    void this.save();
  }

  /** Puts another project or other keys in place of all that is stored, as one edit. */
  replace(project: Project, keys: Keys): void {
    this.project = project;
    this.keys = keys;
    this.#restart();
    this.record([]);
  }

  /** Writes everything again, because the browser has thrown it away. */
  restore(): void {
    this.#savedEdits = -1;
    this.#restart();
    void this.save();
  }

  /** Has the next save leave out what deleted cases left behind. Only for when there is no Undo. */
  dropRemovedCases(): void {
    const tidied = withoutStrayCells(this.project);
    for (const chunk of tidied) this.project.chunks.write(chunk.id, chunk);
    if (tidied.length > 0 || this.#holdsRemoved) this.#restart();
    this.#holdsRemoved = false;
  }

  /** Resolves when there is nothing more to write, or writing has failed. It never rejects. */
  save(): Promise<void> {
    // The first step waits its turn, so that the answer to an edit goes out before the edit is packed.
    return (this.#saving ??= new Promise((turn) => setTimeout(turn)).then(() => this.#saveAll()));
  }

  #restart(): void {
    this.#head = undefined;
    this.#restarts++;
  }

  async #saveAll(): Promise<void> {
    try {
      while (!this.#head || !this.isSaved || this.#needsCompacting(this.#head)) {
        await this.#saveOnce();
        this.problem = null;
        this.onProgress();
      }
    } catch (error) {
      await sweep(this.identity.id).catch(() => {});
      this.problem = this.isSaved ? null : describeFailure(error);
      this.onProgress();
    } finally {
      this.#saving = undefined;
    }
  }

  async #saveOnce(): Promise<void> {
    const isCompacting = this.#head !== undefined && this.isSaved;
    try {
      await this.#write(isCompacting ? undefined : this.#head);
    } catch (error) {
      if (error instanceof HeadMoved) return this.#restart();
      if (!isCompacting) throw error;
      // A nearly full store has no room for a second copy, but may still take appends.
      this.#mayCompact = false;
      await sweep(this.identity.id);
    }
  }

  async #write(continued: Head | undefined): Promise<void> {
    const { edits, keys, identity } = this;
    const [taken, restarts] = [this.#pending.length, this.#restarts];
    const entries = continued ? entriesOf(this.#pending) : snapshotOf(this.project);
    const head = await writeToStore(entries, keys, identity, continued);
    if (restarts !== this.#restarts) return;
    this.#pending = this.#pending.slice(taken);
    this.#storedEntries = (continued ? this.#storedEntries : 0) + countEntries(entries);
    this.#savedEdits = edits;
    this.#head = head;
  }

  #needsCompacting({ manifest: { chain } }: Head): boolean {
    const records = KIND_NAMES.reduce((sum, kind) => sum + this.project[kind].size, 0);
    const hasTooMany =
      chain.chunks > SPARE_CHUNKS + (4 * chain.bytes) / CHUNK_BYTES ||
      this.#storedEntries > SPARE_ENTRIES + 2 * records;
    return this.#mayCompact && hasTooMany;
  }
}
