import {
  type Database,
  type Description,
  type Heading,
  type KindName,
  newId,
  resultOf,
  type Tables,
} from "./database";
import { amended, edited, type History, stepped } from "./history";
import { patchBetween, patched } from "./patch";

export interface Kind<Value> {
  name: KindName;
  describe(history: History<Value>, id: string): Description;
}

/** It must depend on nothing but its argument, since it may be made again on a later value. */
export type Change<Value> = (value: Value) => Value;

interface Unsaved<Value> {
  change: Change<History<Value>>;
  isByHand: boolean;
}

/**
 * A change shows at once, and is saved straight after. If another tab has saved meanwhile, the
 * change is made again on what that tab left, so neither is lost.
 */
export class OpenDocument<Value> {
  readonly listeners = new Set<() => void>();
  /** Whether the browser refused the latest save. */
  hasFailed = false;
  private heading?: Heading;
  private readonly unsaved: Unsaved<Value>[] = [];
  private exchanges = Promise.resolve();

  constructor(
    readonly id: string,
    private readonly kind: Kind<Value>,
    public history: History<Value>,
    private readonly database: Database,
    private readonly onSaved: () => void,
  ) {}

  get value(): Value {
    return this.history.value;
  }

  get name(): string {
    return this.heading?.name ?? this.kind.describe(this.history, this.id).title;
  }

  get hasUnsavedWork(): boolean {
    return this.unsaved.some(({ isByHand }) => isByHand);
  }

  get isAtRest(): boolean {
    return this.heading !== undefined && this.unsaved.length + this.listeners.size === 0;
  }

  /** A step that can be undone. Those of one `run` are undone together. */
  edit(change: Change<Value>, run?: string): void {
    const time = Date.now();
    this.make(true, (history) =>
      edited(history, change(history.value), run ? { name: run, time } : undefined),
    );
  }

  /** For what follows from the latest step, and so is undone with it. */
  amend(change: Change<Value>): void {
    this.make(false, (history) => amended(history, change(history.value)));
  }

  /** For parts that no step touches, such as a timer. */
  note(change: Change<Value>): void {
    this.make(false, (history) => ({ ...history, value: change(history.value) }));
  }

  step(way: "undo" | "redo"): void {
    this.make(true, (history) => stepped(history, way));
  }

  /** Saves it, unless the store has a document of its id. Then it takes that one's place. */
  create(): Promise<void> {
    this.unsaved.push({ change: (history) => history, isByHand: false });
    return this.exchange();
  }

  /** Takes in what other tabs have saved, and saves what is new here. */
  exchange(): Promise<void> {
    this.exchanges = this.exchanges.then(async () => {
      const before = [this.history, this.hasFailed, this.heading?.name];
      try {
        const [heading, count] = await this.database.transact((tables) => this.merge(tables));
        this.heading = heading;
        this.unsaved.splice(0, count);
        this.hasFailed = false;
        if (count > 0) this.onSaved();
      } catch {
        this.hasFailed = true;
      }
      const after = [this.history, this.hasFailed, this.heading?.name];
      if (after.some((part, index) => part !== before[index])) this.tell();
    });
    return this.exchanges;
  }

  private make(isByHand: boolean, change: Change<History<Value>>): void {
    const next = change(this.history);
    if (!patchBetween(this.history, next)) return;
    this.history = next;
    this.unsaved.push({ change, isByHand });
    this.tell();
    void this.exchange();
  }

  private tell(): void {
    for (const listener of this.listeners) listener();
  }

  /** Returns the stored heading, and how many changes it saved. */
  private async merge({ headings, histories }: Tables): Promise<[Heading | undefined, number]> {
    const { id, kind } = this;
    const stored: Heading | undefined = await resultOf(headings.get(id));
    if (stored && stored.revision !== this.heading?.revision) {
      const theirs: History<Value> = await resultOf(histories.get(id));
      const merged = this.unsaved.reduce((history, { change }) => change(history), theirs);
      // What has not changed keeps its identity, and so is not drawn or asked about again.
      this.history = patched(this.history, patchBetween(this.history, merged));
    }
    if (this.unsaved.length === 0) return [stored, 0];
    const heading: Heading = {
      ...kind.describe(this.history, id),
      id,
      kind: kind.name,
      name: stored?.name,
      time: Date.now(),
      revision: newId(),
    };
    histories.put(this.history, id);
    headings.put(heading);
    return [heading, this.unsaved.length];
  }
}
