import { readFileSync } from 'node:fs';

/** The most memory that this process has held, on Linux. Node's `maxRSS` would start from its parent's. */
export function peakMegabytes(): number {
  return Number(/^VmHWM:\s+(\d+)/m.exec(readFileSync('/proc/self/status', 'utf8'))![1]) / 1024;
}
