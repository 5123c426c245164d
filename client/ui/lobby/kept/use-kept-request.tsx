import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { KeptAccess } from '../../../../shared/protocol/kept.ts';
import type { KeptRequest } from '../../../../shared/protocol/kept-requests.ts';
import { english } from '../../../i18n/en/index.ts';
import { type TextKey, t } from '../../../i18n/index.ts';
import { Alert } from '../../parts/notice.tsx';
import { askKept } from '../../state/kept.ts';

export interface KeptRequester {
  /** Resolves to nothing if the request failed. */
  send<T extends object = KeptAccess>(request: KeptRequest, password?: string): Promise<T | undefined>;
  readonly isBusy: boolean;
  /** Says why the last request failed. */
  readonly alert: VNode | undefined;
}

export function useKeptRequest(): KeptRequester {
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState<TextKey>();
  async function send<T extends object>(request: KeptRequest, password?: string): Promise<T | undefined> {
    setBusy(true);
    setProblem(undefined);
    const answer = await askKept<T>(request, password);
    setBusy(false);
    if (typeof answer !== 'string') return answer;
    const key = `kept.problem.${answer}`;
    setProblem(key in english ? (key as TextKey) : 'kept.problem.other');
    return undefined;
  }
  return { send, isBusy, alert: problem && <Alert>{t(problem)}</Alert> };
}
