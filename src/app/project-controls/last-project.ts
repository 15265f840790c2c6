/** The id of the project that this tab had open, which outlasts a reload. Browsers may forbid that. */
const KEY = 'claimbench project';

export function lastProject(): string | null {
  try {
    return sessionStorage.getItem(KEY);
  } catch {
    return null;
  }
}

export function setLastProject(id: string | null): void {
  try {
    if (id === null) sessionStorage.removeItem(KEY);
    else sessionStorage.setItem(KEY, id);
  } catch {
    // A reload then leads to the Start screen.
  }
}
