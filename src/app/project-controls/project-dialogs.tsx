/** Dialogs that any screen can raise, with or without an open project. */
export function ProjectDialogs() {
  return null;
}
