import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 90_000);

export async function until(condition, what = condition) {
  const deadline = Date.now() + PATIENCE_MS;
  while (!(await condition())) {
    assert(Date.now() < deadline, `gave up waiting for ${await what}`);
    await sleep(25);
  }
}
