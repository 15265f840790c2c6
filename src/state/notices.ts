import { create } from 'zustand';
import { isRefusal } from '../refusal.ts';

export interface Notice {
  tone: 'done' | 'problem';
  text: string;
}

/** The one message at the foot of the page. A problem stays until it is dismissed or replaced. */
export const useNotice = create<{ notice: Notice | null }>(() => ({ notice: null }));

export function announce(text: string): void {
  useNotice.setState({ notice: { tone: 'done', text } });
}

export function dismissNotice(): void {
  useNotice.setState({ notice: null });
}

export function messageOf(error: unknown): string {
  if (isRefusal(error)) return error.message;
  return `Claimbench could not finish that: ${error instanceof Error ? error.message : String(error)}`;
}

export function isCancellation(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'AbortError';
}

export function showProblem(error: unknown): void {
  if (!isCancellation(error))
    useNotice.setState({ notice: { tone: 'problem', text: messageOf(error) } });
}
