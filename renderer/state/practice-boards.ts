import type { Position } from '@shared/board/position';
import type { Topic } from '@shared/journey/guide';
import type { Ask } from '../desktop/ask';
import { Query } from '../desktop/query.svelte';
import type { Request } from '../desktop/task.svelte';

/** Fresh practice boards. The next is made while the player reads or plays. */
export class PracticeBoards {
  readonly #upcoming: Query<'practice'>;
  #topic: Topic | undefined;

  constructor(ask: Ask) {
    this.#upcoming = new Query(ask, 'practice');
  }

  prepare(topic: Topic): void {
    this.#topic = topic;
    this.#upcoming.clear();
    void this.#upcoming.run(seeded(topic));
  }

  async take(request: Request, topic: Topic): Promise<Position> {
    const fits = this.#topic?.technique === topic.technique && this.#topic.kind === topic.kind;
    const board = (fits && this.#upcoming.value) || (await request('practice', seeded(topic)));
    this.prepare(topic);
    return board;
  }
}

function seeded(topic: Topic): Topic & { seed: string } {
  return { ...topic, seed: crypto.randomUUID() };
}
