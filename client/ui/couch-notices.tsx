import type { VNode } from 'preact';
import { isolated, t } from '../i18n/index.ts';
import { Badge } from './parts/badge.tsx';
import { Alert } from './parts/notice.tsx';
import { couchNews, localPlayers } from './state/couch.ts';

/** Whose gamepad is missing, and who has just joined or left at this screen. */
export function CouchNotices(): VNode {
  const news = couchNews.value;
  const unplugged = localPlayers.value.filter(({ isUnplugged }) => isUnplugged).map(({ member }) => member);
  return (
    <>
      {unplugged.length > 0 && (
        <p class="couch-notice unplugged" role="status">
          {unplugged.map(({ id, colour }) => (
            <Badge key={id} colour={colour} />
          ))}
          {t('couch.unplugged', { name: unplugged.map(({ name }) => isolated(name)).join(', ') })}
        </p>
      )}
      {news?.type === 'refused' && <Alert>{t(`couch.refused.${news.problem}`)}</Alert>}
      {news?.type === 'sparePad' && <p class="couch-notice">{t('couch.hint.sparePad')}</p>}
      {news && 'member' in news && (
        <p class="couch-notice">
          {news.member.role === 'player' && <Badge colour={news.member.colour} />}
          {t(`couch.${news.type}`, { name: isolated(news.member.name) })}
        </p>
      )}
    </>
  );
}
