import { ServiceError } from "./service";

const QUICK_MS = 500;

/** Sizes the requests of a long job, so that each fits the server's limits. */
export class Batches {
  size = 1;

  constructor(private readonly largest: number) {}

  /** Gives nothing if the batch was too much for the server. A smaller one is then due. */
  async send<Answer>(request: (size: number) => Promise<Answer>): Promise<Answer | undefined> {
    const began = performance.now();
    try {
      const answer = await request(this.size);
      if (performance.now() - began < QUICK_MS) this.size = Math.min(4 * this.size, this.largest);
      return answer;
    } catch (error) {
      const isTooMuch = error instanceof ServiceError && [413, 422, 504].includes(error.status);
      if (!isTooMuch || this.size === 1) throw error;
      this.size = 1;
      return undefined;
    }
  }
}
