import { addUnusualDemo } from '../../analyses/anomalies/demo.ts';
import { addCodingDemo } from '../../analyses/coding/demo.ts';
import { addEventsDemo } from '../../analyses/events/demo.ts';
import { addScreeningDemo } from '../../analyses/screen/demo.ts';
import { addDemo } from '../../project/commands/demo.ts';
import type { Command } from '../../project/edit.ts';
import type { DemoId } from '../../storage/demo-id.ts';

/** Each fills an empty project. */
export const DEMOS: Record<DemoId, Command<undefined>> = {
  demo: addDemo,
  'demo-screening': addScreeningDemo,
  'demo-events': addEventsDemo,
  'demo-unusual': addUnusualDemo,
  'demo-codes': addCodingDemo,
};
