/** scripts/site.py writes the module. */

/** Each part of the runtime, with its size as it is sent, and unpacked. */
export const PARTS: Record<"interpreter" | "game", { sent: number; size: number }>;
export const PYODIDE_LOCK: string;
