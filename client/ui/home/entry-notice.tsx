import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type TextKey, t } from '../../i18n/index.ts';
import { useInterval } from '../parts/hooks.ts';
import { Alert, Waiting } from '../parts/notice.tsx';
import { entering, isInvited, type JoinRequest, problem, retryAtMs } from '../state/connection.ts';
import { request } from '../state/request.ts';
import { refreshServerInfo } from '../state/server-info.ts';

const CHECK_SERVER_EVERY_MS = 3000;
/** What a tab is told while its server is away, or being replaced. */
const OUTAGE_PROBLEMS: readonly unknown[] = ['serverStopping', 'serverUnavailable', 'unreachable'];
const UPGRADE_PROBLEMS: readonly unknown[] = [...OUTAGE_PROBLEMS, 'roomLost', 'outdated'];

interface NoticeProps {
  mistake: TextKey | undefined;
  /** Joining as the form stands would take a place that this browser has already. */
  isTakeover: boolean;
}

/** Shows the progress of joining a room, or why it failed. A message is replaced once it is no longer true. */
export function EntryNotice({ mistake, isTakeover }: NoticeProps): VNode | null {
  const cause = problem.value;
  const isServerBack = useServerReturn();
  if (entering.value) return <Waiting>{t(progressOf(entering.value))}</Waiting>;
  if (mistake) return <Alert key={mistake}>{t(mistake)}</Alert>;
  if (isServerBack) return <Success text="home.serverBack" />;
  if (cause === 'tooManyRequests' && retryAtMs.value) return <Wait untilMs={retryAtMs.value} />;
  if (cause === 'openedElsewhere' && !isTakeover) return null;
  if (cause) return <Alert key={cause}>{t(`problem.${cause}`)}</Alert>;
  return isInvited.value ? <Success text="home.invited" /> : null;
}

function Success({ text }: { text: TextKey }): VNode {
  return (
    <p class="success" role="status">
      {t(text)}
    </p>
  );
}

function Wait({ untilMs }: { untilMs: number }): VNode {
  const [nowMs, setNowMs] = useState(Date.now);
  useInterval(() => setNowMs(Date.now()), 1000);
  const seconds = Math.ceil((untilMs - nowMs) / 1000);
  if (seconds <= 0) return <Success text="home.waitOver" />;
  // In steps of ten, since a screen reader speaks every change of an alert.
  if (seconds <= 90) return <Alert>{t('home.waitSeconds', { seconds: Math.ceil(seconds / 10) * 10 })}</Alert>;
  return <Alert>{t('home.waitMinutes', { minutes: Math.ceil(seconds / 60) })}</Alert>;
}

/** Whether the server has come back since the present problem. If it comes back upgraded, the page reloads. */
function useServerReturn(): boolean {
  const cause = problem.value;
  const [isBack, setBack] = useState(false);
  useEffect(() => setBack(false), [cause]);
  useInterval(async () => {
    if (document.hidden || !UPGRADE_PROBLEMS.includes(problem.value) || (await refreshServerInfo())) return;
    // Unlike `api/info`, this fails while a server is stopping.
    const health = await request('healthz').catch(() => undefined);
    setBack(health?.ok === true);
  }, CHECK_SERVER_EVERY_MS);
  return isBack && OUTAGE_PROBLEMS.includes(cause);
}

function progressOf({ code, link, resume }: JoinRequest): TextKey {
  if (resume) return 'home.resuming';
  return code || link ? 'home.joining' : 'home.creating';
}
