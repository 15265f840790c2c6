/**
 * Input that Claimbench declines, as opposed to a fault. The message is shown to the user as it
 * stands, so it names the place and the remedy in one line.
 */
export class Refusal extends Error {
  override name = 'Refusal';
}

/** Tests the name, because an error that crossed from a worker has lost its class. */
export function isRefusal(error: unknown): error is Refusal {
  return error instanceof Error && error.name === 'Refusal';
}
