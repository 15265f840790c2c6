import { aboutOf, collectionOf, type Change, type Project } from './project.ts';
import type { Kind, RecordOf } from './schema.ts';

/** The clock and the source of random ids, which pure code is given rather than reaches for. */
export interface World {
  now(): number;
  newId(): string;
}

/** One user action. It must finish at once, and if it throws, all that it wrote is taken back. */
export type Command<Args, Result = void> = (edit: Edit, args: Args) => Result;

/** What a command writes through. Its writes show in `project` at once. */
export class Edit {
  readonly project: Project;
  readonly changes: Change[] = [];
  readonly world: World;
  action = 'Edit';
  undoable = true;

  constructor(project: Project, world: World) {
    this.project = project;
    this.world = world;
  }

  get rater(): string {
    return aboutOf(this.project).rater;
  }

  /**
   * Names the action for Undo and the audit trail, in words that hold none of the user's text. The
   * first name stands, so a command may call others. Results and bookkeeping are not `undoable`.
   */
  describe(action: string, { undoable = true } = {}): void {
    if (this.action !== 'Edit') return;
    this.action = action;
    this.undoable = undoable;
  }

  /** Adds a record under a new id. */
  add<K extends Kind>(kind: K, record: Omit<RecordOf<K>, 'id'>): RecordOf<K> {
    return this.put(kind, { id: this.world.newId(), ...record } as RecordOf<K>);
  }

  put<K extends Kind>(kind: K, record: RecordOf<K>): RecordOf<K> {
    this.#write(kind, record.id, record);
    return record;
  }

  /** Replaces some of a record's values. Nothing is written when they are all as they were. */
  update<K extends Kind>(kind: K, id: string, values: Partial<RecordOf<K>>): RecordOf<K> {
    const record = collectionOf(this.project, kind).require(id) as RecordOf<K>;
    const isSame = Object.entries(values).every(
      ([name, value]) => Reflect.get(record, name) === value,
    );
    return isSame ? record : this.put(kind, { ...record, ...values });
  }

  remove(kind: Kind, id: string): void {
    this.#write(kind, id, undefined);
  }

  #write(kind: Kind, id: string, after: Change['after']): void {
    const before = collectionOf(this.project, kind).write(id, after);
    if (before !== after) this.changes.push({ kind, id, before, after });
  }
}
