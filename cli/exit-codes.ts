export const EXIT = { passed: 0, failed: 1, invalid: 2, blocked: 3, interrupted: 130 } as const;
