/** A change to plain data: a new value, or changes to some parts of an object or list. */
export type Patch = { value?: unknown } | { parts: Record<string, Patch> };

type Parts = Record<string, unknown>;

function haveLikeParts(a: unknown, b: unknown): boolean {
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return false;
  if (!Array.isArray(a) && !Array.isArray(b)) return true;
  return Array.isArray(a) && Array.isArray(b) && a.length === b.length;
}

/** There is none between equal values. */
export function patchBetween(from: unknown, to: unknown): Patch | undefined {
  if (from === to) return undefined;
  if (!haveLikeParts(from, to)) return { value: to };
  const [before, after] = [from as Parts, to as Parts];
  const parts: Record<string, Patch> = {};
  for (const key of Object.keys({ ...before, ...after })) {
    const part = patchBetween(before[key], after[key]);
    if (part) parts[key] = part;
  }
  return Object.keys(parts).length > 0 ? { parts } : undefined;
}

/** The parts that the patch leaves alone stay the same objects. */
export function patched<Value>(value: Value, patch: Patch | undefined): Value {
  if (!patch) return value;
  if (!("parts" in patch)) return patch.value as Value;
  const copy = (Array.isArray(value) ? [...value] : { ...value }) as Parts;
  for (const [key, part] of Object.entries(patch.parts)) {
    copy[key] = patched(copy[key], part);
    if (copy[key] === undefined) delete copy[key];
  }
  return copy as Value;
}
