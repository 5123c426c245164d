import { matchMaker } from '@colyseus/core';
import type { Directory } from './directory.ts';

const CALLS_TOPIC = 'wingmates:calls';
const ANSWER_MS = 2000;

export interface Answers<Answer> {
  readonly answers: Answer[];
  /** False if a process did not answer in time, or Redis cannot be reached. */
  readonly isComplete: boolean;
}

/** Puts a request to every process of the server. This one answers directly, and so also while Redis is down. */
export class ProcessCalls<Request, Answer> {
  private readonly waiting = new Map<number, (answer: Answer) => void>();
  private lastId = 0;

  constructor(
    private readonly directory: Directory,
    private readonly answer: (request: Request) => Answer,
  ) {}

  async start(): Promise<void> {
    const { presence, processId } = matchMaker;
    await presence.subscribe(answersTopic(processId), ({ id, answer }: { id: number; answer: Answer }) =>
      this.waiting.get(id)?.(answer),
    );
    await presence.subscribe(CALLS_TOPIC, ({ from, id, request }: { from: string; id: number; request: Request }) => {
      if (from !== processId) publish(answersTopic(from), { id, answer: this.answer(request) });
    });
  }

  async askAll(request: Request): Promise<Answers<Answer>> {
    const { processCount, isReachable } = this.directory;
    const answers = [this.answer(request)];
    if (processCount > 1 && isReachable) {
      const id = ++this.lastId;
      let timer: NodeJS.Timeout | undefined;
      await new Promise<void>((resolve) => {
        timer = setTimeout(resolve, ANSWER_MS);
        this.waiting.set(id, (answer) => answers.push(answer) >= processCount && resolve());
        publish(CALLS_TOPIC, { from: matchMaker.processId, id, request });
      });
      clearTimeout(timer);
      this.waiting.delete(id);
    }
    return { answers, isComplete: isReachable && answers.length >= processCount };
  }
}

function answersTopic(processId: string): string {
  return `wingmates:answers:${processId}`;
}

/** A message that is lost shows as a missing answer. */
function publish(topic: string, message: object): void {
  Promise.resolve(matchMaker.presence.publish(topic, message)).catch(() => {});
}
