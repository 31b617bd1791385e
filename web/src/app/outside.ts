// What the core has to be told: the day and chance.

/** The local day, as the core writes days. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function entropy(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] as number;
}
