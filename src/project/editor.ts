import { Edit, type Command, type World } from './edit.ts';
import { applyChanges, reversed, type Change, type Project } from './project.ts';
import { recordFault } from './record-fault.ts';

/** An audit entry names this many cases at most. */
const CASES_NAMED = 20;

interface Step {
  action: string;
  changes: Change[];
}

function caseOf({ kind, id, before, after }: Change): string | undefined {
  return kind === 'cases' ? id : (Reflect.get((after ?? before)!, 'case') as string | undefined);
}

/** A record that broke its schema would be saved, and then keep the project from opening. */
function checkRecords(changes: Change[]): void {
  for (const { kind, after } of changes) {
    const fault = after && recordFault(kind, after);
    if (fault) throw new Error(`The edit was taken back, because ${fault}.`);
  }
}

/** Runs commands on a project, and keeps its undo history and its audit trail. */
export class Editor {
  readonly project: Project;
  readonly #world: World;
  readonly #listeners = new Set<(changes: Change[]) => void>();
  #done: Step[] = [];
  #undone: Step[] = [];

  constructor(project: Project, world: World) {
    this.project = project;
    this.#world = world;
  }

  get nextUndo(): string | null {
    return this.#done.at(-1)?.action ?? null;
  }

  get nextRedo(): string | null {
    return this.#undone.at(-1)?.action ?? null;
  }

  /** The listener hears each action's changes, in order, after they are applied. */
  listen(listener: (changes: Change[]) => void): void {
    this.#listeners.add(listener);
  }

  run<Args, Result>(command: Command<Args, Result>, args: Args): Result {
    const edit = new Edit(this.project, this.#world);
    let result: Result;
    try {
      result = command(edit, args);
      checkRecords(edit.changes);
    } catch (error) {
      applyChanges(this.project, reversed(edit.changes));
      throw error;
    }
    if (edit.changes.length === 0) return result;
    if (edit.undoable) {
      this.#done.push({ action: edit.action, changes: edit.changes });
      this.#undone = [];
    }
    this.#announce(edit.action, edit.changes);
    return result;
  }

  /** Returns the action that was undone, if there was one. */
  undo(): string | null {
    return this.#takeBack('Undo', this.#done, this.#undone);
  }

  redo(): string | null {
    return this.#takeBack('Redo', this.#undone, this.#done);
  }

  forgetHistory(): void {
    this.#done = [];
    this.#undone = [];
  }

  #takeBack(verb: string, from: Step[], to: Step[]): string | null {
    const step = from.pop();
    if (!step) return null;
    const changes = reversed(step.changes);
    applyChanges(this.project, changes);
    to.push({ action: step.action, changes });
    this.#announce(`${verb}: ${step.action}`, changes);
    return step.action;
  }

  #announce(action: string, changes: Change[]): void {
    const cases = new Set<string>();
    const named: string[] = [];
    const changed: Record<string, number> = {};
    let previous: string | undefined;
    for (const change of changes) {
      changed[change.kind] = (changed[change.kind] ?? 0) + 1;
      const touched = caseOf(change);
      if (!touched || touched === previous) continue;
      if (named.length < CASES_NAMED && !cases.has(touched)) named.push(touched);
      cases.add((previous = touched));
    }
    const entry = new Edit(this.project, this.#world);
    entry.add('audit', {
      position: this.project.audit.size,
      time: this.#world.now(),
      rater: entry.rater,
      action,
      cases: named,
      caseCount: cases.size,
      changed,
    });
    for (const listener of this.#listeners) listener(changes.concat(entry.changes));
  }
}
