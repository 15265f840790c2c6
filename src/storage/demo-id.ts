/** The demos' places among the stored projects. A project's own id is random and longer. */
const DEMO_IDS = ['demo', 'demo-screening', 'demo-events', 'demo-unusual', 'demo-codes'] as const;

export type DemoId = (typeof DEMO_IDS)[number];

export function isDemoId(id: string): id is DemoId {
  return DEMO_IDS.includes(id as DemoId);
}
