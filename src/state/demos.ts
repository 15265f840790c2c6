import type { DemoId } from '../storage/demo-id.ts';
import { go, type ScreenName } from './place.ts';
import { inProject } from './project.ts';

/** The demos of the analyses that need other data than claim statements, by the screen they open at. */
export const OTHER_DEMOS = {
  screening: 'Screening',
  events: 'Event windows',
  unusual: 'Unusual claims',
  codes: 'ICD-10 codes',
} satisfies Partial<Record<ScreenName, string>>;

/** It is refused while a project of the user's own is open. */
export async function openDemoOf(screen: keyof typeof OTHER_DEMOS): Promise<void> {
  await inProject('openDemo', `demo-${screen}` satisfies DemoId);
  go(screen, {});
}
