import { ArraySchema } from '@colyseus/schema';
import { Volley } from '../motion/volley.ts';
import { ActorSchema, type MatchSchema, SegmentSchema, VolleySchema } from '../protocol/match-schema.ts';
import { type ActorState, NO_ID, type PathSegment, type VolleyState } from '../protocol/match-state.ts';
import type { Actor } from './actor.ts';
import { QueueWriter } from './queue-writer.ts';
import type { HazardListener, World } from './world.ts';

/**
 * Copies the actors and volleys that have changed into the schema. A new one takes the entry of one that was deleted,
 * which costs less CPU and fewer bytes than adding and removing schema objects. `HazardReader` is the other end.
 */
export class HazardWriter implements HazardListener {
  private readonly changed: Set<Actor | Volley>;
  private readonly actors: Entries<ActorState, ActorSchema>;
  private readonly volleys: Entries<VolleyState, VolleySchema>;

  constructor(world: World, schema: MatchSchema) {
    this.changed = new Set([...world.view.actors, ...world.view.volleys]);
    this.actors = new Entries(schema.actors, () => new ActorEntry());
    this.volleys = new Entries(schema.volleys, () => new VolleyEntry());
    world.listener = this;
  }

  onAdd(hazard: Actor | Volley): void {
    this.changed.add(hazard);
  }

  onChange(hazard: Actor | Volley): void {
    const isSynced = hazard instanceof Volley ? this.volleys.has(hazard.state) : this.actors.has(hazard.state);
    if (isSynced) this.changed.add(hazard);
  }

  onDelete(hazard: Actor | Volley): void {
    this.changed.delete(hazard);
    if (hazard instanceof Volley) this.volleys.free(hazard.state);
    else this.actors.free(hazard.state);
  }

  write(): void {
    if (this.changed.size === 0) return;
    for (const hazard of this.changed) {
      if (hazard instanceof Volley) this.volleys.write(hazard.state);
      else this.actors.write(hazard.state);
    }
    this.changed.clear();
  }
}

interface Entry<State, Synced> {
  readonly schema: Synced;
  /** Writes the fields that never change, and removes what the hazard before left. */
  begin(state: State): void;
  update(state: State): void;
}

class Entries<State, Synced extends { id: number }> {
  private readonly used = new Map<State, Entry<State, Synced>>();
  private readonly unused: Entry<State, Synced>[] = [];

  constructor(
    private readonly list: ArraySchema<Synced>,
    private readonly create: () => Entry<State, Synced>,
  ) {}

  has(state: State): boolean {
    return this.used.has(state);
  }

  write(state: State): void {
    let entry = this.used.get(state);
    if (!entry) {
      entry = this.unused.pop() ?? this.add();
      this.used.set(state, entry);
      entry.begin(state);
    }
    entry.update(state);
  }

  free(state: State): void {
    const entry = this.used.get(state);
    if (!entry) return;
    this.used.delete(state);
    this.unused.push(entry);
    entry.schema.id = NO_ID;
  }

  private add(): Entry<State, Synced> {
    const entry = this.create();
    this.list.push(entry.schema);
    return entry;
  }
}

class ActorEntry implements Entry<ActorState, ActorSchema> {
  readonly schema = new ActorSchema();
  private segments: QueueWriter<PathSegment, SegmentSchema> | undefined;

  begin(state: ActorState): void {
    const { schema } = this;
    schema.id = state.id;
    schema.kind = state.kind;
    schema.x = state.x;
    schema.y = state.y;
    schema.parent = state.parent;
    schema.startTick = state.startTick;
    schema.variant = state.variant;
    schema.owner = state.owner;
    schema.targets = state.targets;
    this.segments?.write([]);
  }

  update(state: ActorState): void {
    const { schema } = this;
    schema.endTick = state.endTick;
    schema.hp = state.hp;
    schema.maxHp = state.maxHp;
    schema.takenBy = state.takenBy;
    if (!state.segments) return;
    schema.x = state.x;
    schema.y = state.y;
    if (!this.segments) {
      schema.segments = new ArraySchema();
      this.segments = new QueueWriter(schema.segments, SegmentSchema);
    }
    this.segments.write(state.segments);
  }
}

class VolleyEntry implements Entry<VolleyState, VolleySchema> {
  readonly schema = new VolleySchema();
  private spentCount = 0;

  begin(state: VolleyState): void {
    const { schema } = this;
    schema.id = state.id;
    schema.pattern = state.pattern;
    schema.x = state.x;
    schema.y = state.y;
    schema.angle = state.angle;
    schema.mirrored = state.mirrored;
    schema.startTick = state.startTick;
    schema.owner = state.owner;
    schema.targets = state.targets;
    if (this.spentCount > 0) schema.spent?.clear();
    this.spentCount = 0;
  }

  update({ endTick, spent }: VolleyState): void {
    const { schema } = this;
    schema.endTick = endTick;
    if (!spent) return;
    schema.spent ??= new ArraySchema();
    schema.spent.push(...spent.slice(this.spentCount));
    this.spentCount = spent.length;
  }
}
