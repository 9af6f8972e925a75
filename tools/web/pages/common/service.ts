import type * as calls from "proto/service_pb";
import type * as web from "proto/web_pb";

interface Routes {
  board: [web.BoardRequestJson, web.BoardResponseJson];
  book: [web.BookRequestJson, web.BookResponseJson];
  candidates: [calls.CandidatesRequestJson, calls.CandidatesResponseJson];
  check: [calls.CheckRequestJson, calls.CheckResponseJson];
  "check-batch": [calls.CheckStreamRequestJson, calls.CheckStreamResponseJson];
  clues: [web.CluesRequestJson, web.CluesResponseJson];
  explain: [calls.ExplainRequestJson, calls.ExplainResponseJson];
  generate: [calls.GenerateRequestJson, calls.GenerateResponseJson];
  grade: [calls.GradeRequestJson, calls.GradeResponseJson];
  hint: [calls.HintRequestJson, calls.HintResponseJson];
  read: [web.ReadRequestJson, web.ReadResponseJson];
  repair: [calls.RepairRequestJson, calls.RepairResponseJson];
  "rooms/join": [web.JoinRoomRequestJson, web.RoomViewJson];
  "rooms/open": [web.OpenRoomRequestJson, web.RoomViewJson];
  "rooms/visit": [web.VisitRoomRequestJson, web.RoomViewJson];
  write: [web.WriteRequestJson, web.WriteResponseJson];
}

/** Its message is for a person. The status is HTTP's, or 0 if no answer came. */
export class ServiceError extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

const UNREACHABLE =
  "The server does not answer. Your work is kept. Check your connection and that “nonet serve” is running, then try again.";

const USUAL_LIMIT_MS = 10_000;
const LONGEST_LIMIT_MS = 3_600_000;
// Beyond the server's own limit, for a slow connection.
const GRACE_MS = 5000;
const SLOWEST_BYTES_A_MS = 50;
const LONGEST_DOWNLOAD_MS = 120_000;

/** A page has no flags, so advice about them goes. */
export const withoutFlags = (cause: string): string =>
  cause
    .replace(/--as-read\b/, "“Judge only the rules that were read”")
    .replace(/; [^;']*--[a-z][^;']*$/, "");

export const asSentence = (words: string): string =>
  `${words.charAt(0).toUpperCase()}${words.slice(1)}${/[.?]$/.test(words) ? "" : "."}`;

function errorOf(status: number, body: string): ServiceError {
  const cause: string | undefined = body.startsWith('{"error":{')
    ? JSON.parse(body).error.message
    : undefined;
  // Without one, the answer is that of a proxy.
  if (cause === undefined) return new ServiceError(0, UNREACHABLE);
  if (status === 504) {
    const remedy = "Try something smaller, or start the server with a longer --time-limit.";
    return new ServiceError(504, `That took longer than the server allows. ${remedy}`);
  }
  if (status === 413) {
    return new ServiceError(
      413,
      "That is too much for one request. Take fewer puzzles, or use the command line.",
    );
  }
  const words = withoutFlags(cause)
    .replace(/^(puzzle|room|name|content|spec|options): /, "")
    .replace(/constraints: constraint \d+ \((.*?)\)/, "$1")
    .replaceAll("`", "");
  return new ServiceError(status, asSentence(words));
}

export interface TokenSource {
  current(): string;
  /** Settles once there is another token to try. */
  replace(refused: string): Promise<void>;
}

export class Service {
  private limit = USUAL_LIMIT_MS;
  private isLimitKnown = false;

  constructor(private readonly tokens: TokenSource) {}

  async call<Route extends keyof Routes>(
    route: Route,
    request: Routes[Route][0],
    signal: AbortSignal,
  ): Promise<Routes[Route][1]> {
    return JSON.parse(await this.send(route, signal, request));
  }

  async daily(date: string, signal: AbortSignal): Promise<calls.DailyResponseJson> {
    return JSON.parse(await this.send(`daily/${date}`, signal));
  }

  render(request: calls.RenderRequestJson, signal: AbortSignal): Promise<string> {
    return this.send("render", signal, request);
  }

  private async send(path: string, signal: AbortSignal, request?: object): Promise<string> {
    for (;;) {
      const token = this.tokens.current();
      // The path is relative, so that a proxy may serve the pages under any prefix.
      const { status, text } = await this.exchange(`v1/${path}`, signal, {
        headers: token ? { Authorization: `Bearer ${token}` } : {},
        ...(request && { method: "POST", body: JSON.stringify(request) }),
      });
      signal.throwIfAborted();
      if (status === 200) return text;
      // The remedy for this is to start the server with another limit.
      if (status === 504) this.isLimitKnown = false;
      if (status !== 401) throw errorOf(status, text);
      await this.tokens.replace(token);
      signal.throwIfAborted();
    }
  }

  /** It gives up when the server's own time limit is well past. */
  private async exchange(
    path: string,
    signal: AbortSignal,
    request: RequestInit & { body?: string },
  ): Promise<{ status: number; text: string }> {
    const controller = new AbortController();
    const abort = (): void => controller.abort();
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort);
    if (!this.isLimitKnown) this.askForLimit();
    const began = performance.now();
    let grace = GRACE_MS + (request.body?.length ?? 0) / SLOWEST_BYTES_A_MS;
    const watch = setInterval(() => {
      if (performance.now() - began > this.limit + grace) abort();
    }, 250);
    try {
      const response = await fetch(path, { ...request, signal: controller.signal });
      grace += LONGEST_DOWNLOAD_MS;
      return { status: response.status, text: await response.text() };
    } catch {
      if (!signal.aborted) this.isLimitKnown = false;
      throw new ServiceError(0, UNREACHABLE);
    } finally {
      clearInterval(watch);
      signal.removeEventListener("abort", abort);
    }
  }

  private askForLimit(): void {
    this.isLimitKnown = true;
    fetch("healthz", { cache: "no-store" }).then(
      ({ ok, headers }) => {
        this.isLimitKnown = ok;
        // It is "inf" if there is none.
        const seconds =
          Number(headers.get("Nonet-Time-Limit") ?? USUAL_LIMIT_MS / 1000) || Infinity;
        this.limit = Math.min(1000 * seconds, LONGEST_LIMIT_MS);
      },
      () => {
        this.isLimitKnown = false;
      },
    );
  }
}
