/** The demo's place among the stored projects. A project's own id is random and longer. */
export const DEMO_ID = 'demo';
